import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { holdsHiddenWord } from '@shared/hidden-words';
import { t } from '@shared/i18n/translate';
import { settingsQuery } from '@/lib/use-settings';
import { Button } from './ui/button';

interface Props {
  /** What somebody else wrote to the member. */
  text: string;
  children: ReactNode;
}

/** Undefined until the member's words are known, so that nothing shows for a moment first. */
function useIsHidden(text: string): boolean | undefined {
  const { data, isPending } = useQuery({ ...settingsQuery, refetchOnMount: false });
  return isPending ? undefined : holdsHiddenWord(text, data?.hidden_words ?? []);
}

/** Folded until tapped, if the text holds one of the member's hidden words. */
export function Unfolding({ text, children }: Props) {
  const isHidden = useIsHidden(text);
  const [isOpen, setOpen] = useState(false);
  if (isHidden === undefined) return null;
  if (!isHidden || isOpen) return children;
  return (
    <Button
      variant="outline"
      flexShrink={1}
      py="1"
      px="4"
      borderStyle="dashed"
      borderRadius="lg"
      fontSize="sm"
      fontWeight="medium"
      color="fg.muted"
      onClick={() => setOpen(true)}
    >
      <EyeOff /> {t('Contains a hidden word. Show')}
    </Button>
  );
}

/** For a preview or a quote, which leads to where the text can be unfolded. */
export function UnlessHidden({ text, children }: Props) {
  const isHidden = useIsHidden(text);
  if (isHidden === undefined) return null;
  return isHidden ? (
    <chakra.span fontStyle="italic">{t('Contains a hidden word')}</chakra.span>
  ) : (
    children
  );
}
