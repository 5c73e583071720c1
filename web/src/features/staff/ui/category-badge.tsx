import { t } from '@shared/i18n/translate';
import { isDanger, type ReportCategory } from '@shared/moderation';
import { CATEGORY_LABELS } from '@/components/moderation/labels';
import { Badge } from '@/components/ui/surfaces';

export function CategoryBadge({ category }: { category: ReportCategory }) {
  return (
    <Badge tone={isDanger(category) ? 'danger' : 'neutral'}>{t(CATEGORY_LABELS[category])}</Badge>
  );
}
