import { Box } from '@chakra-ui/react';

/** Without a label it is a drawing only, for a figure that stands beside it in words. */
export function ProgressBar({ percent, label }: { percent: number; label?: string }) {
  const meaning = label && { role: 'progressbar', 'aria-label': label, 'aria-valuenow': percent };
  return (
    <Box {...meaning} h="1.5" bg="border" borderRadius="full" overflow="hidden">
      <Box
        h="full"
        bg="accent"
        borderRadius="full"
        transition="width 0.3s"
        style={{ width: `${percent}%` }}
      />
    </Box>
  );
}
