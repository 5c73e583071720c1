import { Outlet } from 'react-router-dom';

/** The staff console is not translated, so it keeps its own direction on a right-to-left page. */
export const InEnglish = () => (
  <div lang="en" dir="ltr" style={{ display: 'contents' }}>
    <Outlet />
  </div>
);
