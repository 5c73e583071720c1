import { ChakraProvider, type SystemContext } from '@chakra-ui/react';
import { StrictMode } from 'react';
import { RouterProvider, type RouterProviderProps } from 'react-router-dom';

export function App({
  router,
  theme,
}: Pick<RouterProviderProps, 'router'> & { theme: SystemContext }) {
  return (
    <StrictMode>
      <ChakraProvider value={theme}>
        <RouterProvider router={router} />
      </ChakraProvider>
    </StrictMode>
  );
}
