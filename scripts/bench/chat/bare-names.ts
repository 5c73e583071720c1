export const BARE_CALL = '/v1/bare';
export const BARE_DOCUMENT = 'bench/bare';
