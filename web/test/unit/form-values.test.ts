import { expect, test } from 'vitest';
import { OPEN_FILTERS } from '@shared/filters';
import { readingsOf } from '@/components/profile-form/birth-date';
import { toFilters, toFilterValues } from '@/components/profile-form/form-values';
import { clearHeight, heightReadings } from '@/components/profile-form/height-readings';
import { readRange } from '@/components/profile-form/ranges';
import { withoutFilter } from '@/lib/own-filters';

test.each([
  ' 1990-06-25 ',
  '1990/6/25',
  '1990.06.25',
  '19900625',
  '25061990',
  '１９９０-０６-２５',
  '١٩٩٠-٠٦-٢٥',
  '\u200e25/\u200e06/\u200e1990',
  '6/25/1990',
  '25.6.1990',
  '25 June 1990',
  'June 25th, 1990',
  'Monday, 25 Jun 1990',
  '25-JUN-1990',
  '1990年6月25日',
  '1990-06-25T23:30:00Z',
  '25 de junio de 1990',
  '25 июня 1990 г.',
])('the date %j is 25 June 1990', (typed) => {
  expect(readingsOf(typed, ['es-MX', 'ru', 'C'])).toEqual(['1990-06-25']);
});

test.each([
  ['05/06/1990', ['1990-06-05', '1990-05-06']],
  ['05/05/1990', ['1990-05-05']],
  ['19061990', ['1990-06-19']],
  ['90-06-05', []],
  ['31/02/1990', []],
  ['1990', []],
  ['June 1990', []],
])('the date %j can mean %j', (typed, dates) => {
  expect(readingsOf(typed, [])).toEqual(dates);
});

test('a range says why it was mended, and what it cannot read', () => {
  expect(readRange('age', ['16', '25-30'], 'open-maximum')).toEqual([
    { value: 18, note: 'The range is 18 to 99, so we will use 18.' },
    { value: 99, error: 'Enter a single age, such as 30.' },
  ]);
  expect(readRange('height', [`5'10"`, '1,70'], 'open-maximum')).toEqual([
    { value: 178 },
    { value: 179, note: 'This is too low for the minimum you set, so we will use 179 cm.' },
  ]);
});

const typed = (values: object) => ({ ...toFilterValues(OPEN_FILTERS), ...values });

test.each([
  [
    { age_min: '', age_max: '' },
    { age_min: 18, age_max: 99 },
  ],
  [
    { age_min: '5', age_max: '120' },
    { age_min: 18, age_max: 99 },
  ],
  [
    { age_min: '40', age_max: '30' },
    { age_min: 40, age_max: 99 },
  ],
  [
    { height_min_cm: '0', height_max_cm: '0' },
    { height_min_cm: 1, height_max_cm: 500 },
  ],
  [
    { height_min_cm: '180', height_max_cm: '170' },
    { height_min_cm: 180, height_max_cm: 181 },
  ],
  [{ height_min_cm: '900' }, { height_min_cm: 500, height_max_cm: 500 }],
])('the editor mends %j to %j', (values, filters) => {
  expect(toFilters(typed(values), 'open-maximum')).toMatchObject(filters);
});

test('the wizard raises a maximum age only as far as the minimum', () => {
  expect(toFilters(typed({ age_min: '40', age_max: '30' }), 'match-minimum').age_max).toBe(40);
});

test('relaxing one filter leaves the others', () => {
  const filters = {
    ...OPEN_FILTERS,
    age_min: 30,
    radius_km: 5,
    dealbreakers: { smoking: ['No'], pets: ['All the pets'] },
  };
  expect(withoutFilter(filters, 'smoking')).toEqual({
    ...filters,
    dealbreakers: { pets: ['All the pets'] },
  });
  expect(withoutFilter(filters, 'age')).toEqual({ ...filters, age_min: 18 });
});

test.each([
  ['6', ['6 feet (183 cm)', '6 cm']],
  [' ٦ ', ['6 feet (183 cm)', '6 cm']],
  ['6.0', ['6 feet (183 cm)', '6 cm']],
  ['5.9', ['5′9″ (175 cm)', '5′11″ (180 cm)']],
  ['5,11', ['5′11″ (180 cm)']],
  ['5.10', ['5′10″ (178 cm)']],
  ['5 7', ['5′7″ (170 cm)']],
  ['5.75', ['5′9″ (175 cm)']],
  ['59', ['4′11″ (150 cm)', '5′9″ (175 cm)', '59 cm']],
  ['2', ['200 cm', '2 cm']],
])('a height of %j may mean %j, and each choice is then clear', (text, labels) => {
  const readings = heightReadings(text);
  expect(readings.map(({ label }) => label)).toEqual(labels);
  expect(clearHeight(text)).toBeUndefined();
  for (const reading of readings)
    expect(reading.label).toContain(`${clearHeight(reading.text)} cm`);
});

test.each([
  ['1.8', 180],
  ['1,8', 180],
  ['178', 178],
  ['6 ft', 183],
  ['6 cm', 6],
])('a height of %j is %i cm, without a question', (text, cm) => {
  expect(clearHeight(text)).toBe(cm);
});
