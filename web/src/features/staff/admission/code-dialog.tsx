import { chakra } from '@chakra-ui/react';
import { renderSVG } from 'uqr';
import type { EventCode } from '@shared/api/admission';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { useDownload } from '@/components/use-download';

export function CodeDialog({ invite, onClose }: { invite: EventCode; onClose: () => void }) {
  // Four modules of margin are what the standard asks for.
  const svg = renderSVG(invite.url, { border: 4, ecc: 'M' });
  const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const name = `invitation-${invite.code}.svg`;
  const download = useDownload(() => new File([svg], name, { type: 'image/svg+xml' }));
  return (
    <Dialog title={invite.label} onClose={onClose}>
      <chakra.img src={picture} alt="QR code of the invitation link" width="full" aspectRatio="1" />
      <chakra.p mt="3" textAlign="center" overflowWrap="anywhere" userSelect="all">
        {invite.url}
      </chakra.p>
      {download.prompt}
      {download.error && <Banner mt="3">{download.error.message}</Banner>}
      <DialogActions>
        <Button variant="ghost" onClick={onClose}>
          Close
        </Button>
        <Button asChild>
          <a href={picture} download={name} onClick={download.onLinkClick}>
            Download for print
          </a>
        </Button>
      </DialogActions>
    </Dialog>
  );
}
