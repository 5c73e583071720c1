import { Flex, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import type { SanctionView } from '@shared/schemas/moderation-views';
import { hasVisibleText } from '@shared/text';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/controls';
import { Field } from '@/components/ui/field';
import { refetch } from '@/lib/queries';
import { useUnsavedWork } from '@/lib/unsaved-work';
import { UnsentText } from '../ui/unsent-text';
import { useResolve } from '../use-staff-action';

/** Decides the sanction's open appeal or, where there is none, offers to lift it. */
export function SanctionRuling({ sanction }: { sanction: SanctionView }) {
  const [answer, setAnswer] = useState('');
  useUnsavedWork(hasVisibleText(answer));
  const resolve = useResolve(() => {
    setAnswer('');
    return refetch('GET /v1/admin/users/:id/case');
  });
  const isLifted = sanction.state === 'lifted';
  if (isLifted && !resolve.error && !hasVisibleText(answer)) return null;

  const appeal = sanction.appeals.at(-1);
  const appealed = !isLifted && appeal?.status === 'open';
  const actions = appealed ? { accept: 'Accept', deny: 'Deny' } : { lift: 'Lift' };
  return (
    <Stack gap="3">
      {appealed && (
        <Field label="Answer to the member (optional)">
          {(control) => (
            <Textarea
              {...control}
              rows={2}
              dir="auto"
              value={answer}
              onChange={(event) => setAnswer(event.target.value)}
            />
          )}
        </Field>
      )}
      {!appealed && <UnsentText>{answer}</UnsentText>}
      {resolve.error && <Banner>{resolve.error.message}</Banner>}
      <Flex gap="2">
        {!isLifted &&
          Object.entries(actions).map(([action, label]) => (
            <Button
              key={action}
              variant="outline"
              size="sm"
              disabled={resolve.isPending}
              onClick={() =>
                resolve.mutate({
                  id: sanction.id,
                  action,
                  reason: appealed ? answer : undefined,
                  appealed_at: appeal?.created_at,
                })
              }
            >
              {label}
            </Button>
          ))}
      </Flex>
    </Stack>
  );
}
