import { useFormCircle } from '@/components/profile-form/use-form-circle';

const COUNT_DEBOUNCE_MS = 250;

export const useEditorCircle = () => useFormCircle('open-maximum', COUNT_DEBOUNCE_MS);
