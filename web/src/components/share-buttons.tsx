import { Box, Flex } from '@chakra-ui/react';
import { Check, Link2, Share2 } from 'lucide-react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { useFlash } from '@/lib/use-flash';
import { Button } from './ui/button';

const COPIED_MS = 1500;

interface Props {
  label: string;
  withCopy?: boolean;
  link: { url: string; text: string };
}

/** Shares a link through the device's share sheet, or copies it where there is none. */
export function ShareButtons({ label, withCopy = false, link }: Props) {
  const [isCopied, flashCopied] = useFlash(COPIED_MS);
  const [copyFailed, setCopyFailed] = useState(false);
  const { url } = link;

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      flashCopied();
    } catch {
      setCopyFailed(true);
    }
  }

  async function share() {
    try {
      await navigator.share(link);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) await copy();
    }
  }

  const copied = (
    <>
      <Check /> {t('Copied')}
    </>
  );
  return (
    <Flex display="inline-flex" wrap="wrap" gap="2" aria-live="polite">
      <Button variant="outline" onClick={() => void share()}>
        {isCopied && !withCopy ? (
          copied
        ) : (
          <>
            <Share2 /> {label}
          </>
        )}
      </Button>
      {withCopy && (
        <Button variant="ghost" onClick={() => void copy()}>
          {isCopied ? (
            copied
          ) : (
            <>
              <Link2 /> {t('Copy link')}
            </>
          )}
        </Button>
      )}
      {copyFailed && (
        <Box dir="ltr" width="full" fontSize="sm" userSelect="all">
          {url}
        </Box>
      )}
    </Flex>
  );
}
