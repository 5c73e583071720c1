// The words of a fraud warning, for its mail and the screen alike.
import { msg, t } from './i18n/translate';

export const fraudHeadline = (name: string | null) =>
  name === null
    ? t(
        'We have banned someone you wrote to, because we believe that the account was used for scams.',
      )
    : t(
        'We have banned “{name}”, whom you wrote to, because we believe that the account was used for scams.',
        { name },
      );

export const renamedNote = (name: string) =>
  t('The name on the profile was later changed to “{name}”.', { name });

export const firstWroteNote = (date: string) => t('You first wrote to them on {date}.', { date });

export const FRAUD_REASSURANCE = msg(
  'The name and photos may have belonged to someone else. You have done nothing wrong.',
);

export const FRAUD_ADVICE = [
  msg('Stop all contact with them, also on other apps.'),
  msg('Never send them money, gift cards, cryptocurrency, codes or private photos.'),
  msg(
    'If you have paid or shared bank details, call your bank now. Keep the messages, and tell the police.',
  ),
  msg('Ignore anyone who offers to get money back for a fee. That is another scam.'),
];
