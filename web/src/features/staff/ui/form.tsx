import { Stack, type StackProps } from '@chakra-ui/react';

export function Form({
  onSubmit,
  ...stack
}: Omit<StackProps, 'onSubmit'> & { onSubmit: () => void }) {
  return (
    <Stack asChild gap="4" {...stack}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {stack.children}
      </form>
    </Stack>
  );
}
