import { ChakraProvider } from '@chakra-ui/react';
import { StrictMode } from 'react';
import { RouterProvider, type RouterProviderProps } from 'react-router-dom';
import { system } from '@/theme/system';

export function App({ router }: Pick<RouterProviderProps, 'router'>) {
  return (
    <StrictMode>
      <ChakraProvider value={system}>
        <RouterProvider router={router} />
      </ChakraProvider>
    </StrictMode>
  );
}
