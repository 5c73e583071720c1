import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { EndedMatch } from '@shared/api/account';
import { Button } from '@/components/ui/button';
import { apiQuery } from '@/lib/queries';
import { ReportDialog } from './report-dialog';

export const endedMatchesQuery = { ...apiQuery('GET /v1/matches/ended'), staleTime: 0 };

/** The server still has the chat, and attaches its end as evidence. */
export function ReportEndedMatch({ match }: { match: EndedMatch }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)}>
        <Flag /> Report
      </Button>
      {isOpen && (
        <ReportDialog
          target={{ userId: match.user_id, name: 'this person' }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
