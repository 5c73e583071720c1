export const ADMISSIONS = ['open', 'invite', 'waitlist'] as const;
