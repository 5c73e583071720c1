/** Cuts a member's words at their own end. Cut by the line, words of the other direction lose their start. */
export const TRUNCATE_CHILDREN = {
  '& > *': { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
};
