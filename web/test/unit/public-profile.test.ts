import { beforeEach, expect, test, vi } from 'vitest';
import { fetchPublicProfile } from '@/lib/public-profile';
import { send } from '@/lib/transport';

vi.mock('@/lib/transport');
vi.stubGlobal('location', new URL('https://example.org'));
vi.stubGlobal('navigator', { languages: ['en'] });

const UNROUTED = { status: 404, text: '<html>Not found</html>' };
const asked = () => vi.mocked(send).mock.calls.map(([{ url }]) => url);

beforeEach(() => void vi.mocked(send).mockReset());

test('a profile is asked for at each of its addresses until one reaches the API', async () => {
  vi.mocked(send)
    .mockResolvedValueOnce(UNROUTED)
    .mockResolvedValueOnce(UNROUTED)
    .mockResolvedValueOnce({ status: 200, text: '{"id":7}' });
  expect(await fetchPublicProfile(7)).toEqual({ id: 7 });
  expect(asked()).toEqual(['/v1/profiles/public/7', '/v1/profiles/7', '/v1/profiles/by-id/7']);
});

test('when none does, the error says so', async () => {
  vi.mocked(send).mockResolvedValue(UNROUTED);
  await expect(fetchPublicProfile(7)).rejects.toThrow('No public profile endpoint available');
});

test('the API’s own refusal is final', async () => {
  const text = JSON.stringify({ detail: 'Profile not found', error: 'not_found' });
  vi.mocked(send).mockResolvedValue({ status: 404, text });
  await expect(fetchPublicProfile(7)).rejects.toThrow('Profile not found');
  expect(asked()).toHaveLength(1);
});
