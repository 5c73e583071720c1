import { chakra } from '@chakra-ui/react';
import { renderSVG } from 'uqr';
import type { EventCode } from '@shared/api/admission';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';

export function CodeDialog({ invite, onClose }: { invite: EventCode; onClose: () => void }) {
  // Four modules of margin are what the standard asks for.
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(invite.url, { border: 4, ecc: 'M' }))}`;
  return (
    <Dialog title={invite.label} onClose={onClose}>
      <chakra.img src={picture} alt="QR code of the invitation link" width="full" aspectRatio="1" />
      <chakra.p mt="3" textAlign="center" overflowWrap="anywhere" userSelect="all">
        {invite.url}
      </chakra.p>
      <DialogActions>
        <Button variant="ghost" onClick={onClose}>
          Close
        </Button>
        <Button asChild>
          <a href={picture} download={`invitation-${invite.code}.svg`}>
            Download for print
          </a>
        </Button>
      </DialogActions>
    </Dialog>
  );
}
