import { t } from '@shared/i18n/translate';
import { REPORT_CATEGORIES, type ReportCategory } from '@shared/moderation';
import { CATEGORY_LABELS } from '@/components/moderation/labels';
import { Banner } from '@/components/ui/banner';
import { Select } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';

interface Props {
  value: ReportCategory | undefined;
  onChange: (category: ReportCategory | undefined) => void;
}

export function BanCategory({ value, onChange }: Props) {
  return (
    <>
      <Field
        label="Category"
        hint={value !== 'scam' && 'Choose the scam category to warn the people who wrote to them.'}
      >
        {(control) => (
          <Select
            {...control}
            value={value ?? ''}
            onChange={({ target }) =>
              onChange(REPORT_CATEGORIES.find((each) => each === target.value))
            }
          >
            <option value="">None</option>
            {REPORT_CATEGORIES.map((each) => (
              <option key={each} value={each}>
                {t(CATEGORY_LABELS[each])}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {value === 'scam' && (
        <Banner tone="warning" fontSize="sm">
          Everyone who has written to them will be warned by email and on the site. The warning
          names the profile, and says nothing about your reason or who reported it. Lifting the ban
          takes it back.
        </Banner>
      )}
    </>
  );
}
