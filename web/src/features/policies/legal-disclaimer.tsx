import { chakra } from '@chakra-ui/react';
import { t } from '@shared/i18n/translate';

/** Every legal page ends with this. */
export function LegalDisclaimer() {
  return (
    <chakra.p mt="9" pt="5" borderTopWidth="1px" fontSize="sm" color="fg.muted">
      {t(
        'This text comes with the software that {site} runs on. It is a starting point for the operator’s own lawyer, and is not legal advice.',
      )}
    </chakra.p>
  );
}
