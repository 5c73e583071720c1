// Session storage belongs to one tab, so the superadmin's other tabs stay their own.
const KEY = 'impersonating';

export function isImpersonating(): boolean {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

export function setImpersonating(on: boolean): void {
  if (on) sessionStorage.setItem(KEY, '1');
  else sessionStorage.removeItem(KEY);
}
