import { Flex } from '@chakra-ui/react';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { ReportDialog } from '@/components/moderation/report-dialog';
import { Button } from '@/components/ui/button';
import { nameOf } from '@/lib/format';

interface Props {
  person: { id: number; display_name: string | null };
  /** The photo or video on show. */
  mediaId?: number;
  onReported?: () => void;
}

/** What a member can do about someone, wherever they meet them. */
export function SafetyActions({ person, mediaId, onReported }: Props) {
  const [isReporting, setReporting] = useState(false);
  return (
    <Flex wrap="wrap" gap="1" mx="-3">
      <Button variant="ghost" size="sm" color="fg.muted" onClick={() => setReporting(true)}>
        <Flag /> Report
      </Button>
      {isReporting && (
        <ReportDialog
          target={{ userId: person.id, name: nameOf(person), mediaId }}
          onClose={({ reported }) => {
            setReporting(false);
            if (reported) onReported?.();
          }}
        />
      )}
    </Flex>
  );
}
