const [heading, note, button] = ['h1', '[role=status]', 'button'].map((selector) =>
  document.querySelector(selector),
);

async function unsubscribe() {
  const query = new URLSearchParams({ token: location.hash.slice(1) });
  const reply = await fetch(`/v1/mail/unsubscribe?${query}`, { method: 'POST' });
  const { ok, detail } = await reply.json();
  if (!ok) return detail;
  heading.textContent = 'You are unsubscribed';
  button.remove();
  return 'We will no longer email you about likes, matches and messages. You can turn that back on in Settings.';
}

button.addEventListener('click', async () => {
  note.textContent = await unsubscribe().catch(
    () => 'Earnest could not be reached. Check your connection and try again.',
  );
});
