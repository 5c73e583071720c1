export function PushSwitch() {
  return null;
}
