import { Box, chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { characters, hasVisibleText } from '@shared/text';

interface Props {
  url: string | null | undefined;
  name: string | null | undefined;
  size?: string;
}

/** Decorative: the name always stands beside it. */
export function Avatar({ url, name, size = '12' }: Props) {
  const [broken, setBroken] = useState<string>();
  const initial = [...characters(name ?? '')].find(hasVisibleText) ?? '?';
  return (
    <Box
      aria-hidden
      display="grid"
      placeItems="center"
      boxSize={size}
      flexShrink={0}
      overflow="hidden"
      borderRadius="full"
      bg="accent.soft"
      color="accent"
      textStyle="card"
    >
      {url && url !== broken ? (
        <chakra.img
          src={url}
          alt=""
          loading="lazy"
          boxSize={size}
          objectFit="cover"
          onError={() => setBroken(url)}
        />
      ) : (
        initial.toUpperCase()
      )}
    </Box>
  );
}
