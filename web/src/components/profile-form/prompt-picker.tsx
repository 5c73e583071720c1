import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { t, term } from '@shared/i18n/translate';
import { type Intent, INTENTS } from '@shared/options';
import { PROMPTS } from '@shared/prompts';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Tabs } from '@/components/ui/tabs';
import { INTENT_LABELS } from '@/lib/labels';

interface Props {
  /** Its prompts are shown first. */
  intent: Intent | null;
  taken: string[];
  onPick: (id: string) => void;
  onClose: () => void;
}

export function PromptPicker({ intent, taken, onPick, onClose }: Props) {
  const groups = [...new Set([intent ?? 'anyone', 'anyone', ...INTENTS] as const)];
  const [group, setGroup] = useState<Intent | 'anyone'>(intent ?? 'anyone');
  const tabs = groups.map((id) => ({
    id,
    label: id === 'anyone' ? t('Anyone') : t(INTENT_LABELS[id].title),
  }));
  const listed = PROMPTS.filter(
    (each) => (each.intent ?? 'anyone') === group && !taken.includes(each.id),
  );
  return (
    <Dialog title={t('Choose a prompt')} maxW="34rem" onClose={onClose}>
      <div>
        <Tabs label={t('Prompt categories')} tabs={tabs} selected={group} onSelect={setGroup}>
          <chakra.ul h="min(28rem, 55dvh)" overflowY="auto" borderYWidth="1px">
            {listed.map(({ id, text }) => (
              <chakra.li key={id} borderBottomWidth="1px" _last={{ borderBottomWidth: 0 }}>
                <Button
                  variant="ghost"
                  width="full"
                  minH="14"
                  justifyContent="flex-start"
                  px="2"
                  py="2"
                  borderRadius="0"
                  textAlign="start"
                  fontWeight="medium"
                  _focusVisible={{ outlineOffset: '-2px' }}
                  onClick={() => onPick(id)}
                >
                  {term(text)}
                </Button>
              </chakra.li>
            ))}
          </chakra.ul>
        </Tabs>
      </div>
      <DialogActions mt="0">
        <Button variant="ghost" onClick={onClose}>
          {t('Cancel')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
