/** What a mail says. Every part is plain text, so members' words can never become markup. */
export interface Letter {
  to: string;
  subject: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  footer?: string;
  /** Takes a one-click POST (RFC 8058), and leads a browser to a page that asks first. */
  unsubscribeUrl?: string;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function letterText({ paragraphs, action, footer, unsubscribeUrl }: Letter): string {
  const link = action && `${action.label}:\n${action.url}`;
  const unsubscribe = unsubscribeUrl && `Unsubscribe:\n${unsubscribeUrl}`;
  return [...paragraphs, link, footer, unsubscribe].filter(Boolean).join('\n\n');
}

export function letterHtml({ paragraphs, action, footer, unsubscribeUrl }: Letter): string {
  const button =
    'display:inline-block;padding:12px 24px;border-radius:999px;background:#b23a26;color:#fff;' +
    'font-weight:600;text-decoration:none';
  return [
    '<div style="max-width:480px;margin:auto;padding:24px;font:16px/1.6 sans-serif;color:#2a211c">',
    '<p style="font:28px Georgia,serif">Earnest</p>',
    ...paragraphs.map((text) => `<p style="white-space:pre-line">${escapeHtml(text)}</p>`),
    action &&
      `<p><a href="${escapeHtml(action.url)}" style="${button}">${escapeHtml(action.label)}</a></p>`,
    footer && `<p style="font-size:13px;color:#6b5d53">${escapeHtml(footer)}</p>`,
    unsubscribeUrl &&
      `<p><a href="${escapeHtml(unsubscribeUrl)}" style="font-size:13px;color:#6b5d53">Unsubscribe</a></p>`,
    '</div>',
  ]
    .filter(Boolean)
    .join('\n');
}
