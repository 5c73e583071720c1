import { expect, test } from 'vitest';
import { locate } from '../../src/members/places/locate';
import { searchTowns } from '../../src/members/places/search-towns';

const rows = (text: string) => searchTowns(text).map(({ name, region }) => `${name}, ${region}`);

test.each([
  ['München', 'Munich'],
  ['Muenchen', 'Munich'],
  ['Wien', 'Vienna'],
  ['Lisboa', 'Lisbon'],
  ['Cologne', 'Köln'],
  ['Geneva', 'Genève'],
  ['Nuremberg', 'Nürnberg'],
  ['Bangalore', 'Bengaluru'],
  ['Bombay', 'Mumbai'],
  ['Kiev', 'Kyiv'],
  ['Firenze', 'Florence'],
  ['Praha', 'Prague'],
  ['Den Haag', 'The Hague'],
  ['NYC', 'New York City'],
  ['北京', 'Beijing'],
  ['東京', 'Tokyo'],
  ['Москва', 'Moscow'],
  ['москв', 'Moscow'],
  ['서울', 'Seoul'],
  ['القاهرة', 'Cairo'],
  ['Αθήνα', 'Athens'],
  ['กรุงเทพ', 'Bangkok'],
  ['मुंबई', 'Mumbai'],
  ['lodz', 'Łódź'],
  ['tromso', 'Tromsø'],
  ['xian', 'Xi’an'],
  ['St.Petersburg', 'Saint Petersburg'],
  ['saint louis', 'St. Louis'],
  ['ft worth', 'Fort Worth'],
  ['\u200e ＬＯＮＤ ', 'London'],
])('%s finds %s', (typed, name) => {
  expect(searchTowns(typed)[0].name).toBe(name);
});

test.each([
  ['Austin TX', /^Austin, TX/],
  ['paris, tx', /^Paris, TX/],
  ['Paris Texas USA', /^Paris, TX/],
  ['Portland Maine', /^Portland, ME/],
  ['Washington D.C.', /^Washington.* DC/],
  ['Portland, Mai', /^Portland, ME/],
  ['Canterbury, Kent', /^Canterbury, United K/],
  ['Austin, TX 78701', /^Austin, TX/],
  ['Lond, Canada', /^London, Canada/],
  ['London England', /^London, United Kingdom/],
  ['London ON', /^London, Canada/],
  ['Berlin Germany', /^Berlin, Germany/],
  ['Newcastle NSW', /^Newcastle, .*Australia/],
  ['Victoria B.C.', /^Victoria, .*Canada/],
  ['Perth, UK', /^Perth, United K/],
  ['Neustadt, Bayern', /Germany$/],
  ['Córdoba España', /^Córdoba, Spain/],
  ['Dubai UAE', /^Dubai/],
  ['Newport Isle of Wight', /^Newport, Isle of Wight/],
  ['San Jose Costa Rica', /^San José, .*Costa Rica/],
])('%s is read as a town and its region', (typed, row) => {
  expect(rows(typed)[0]).toMatch(row);
});

test.each(['Newport, UK', 'Springfield', 'San Isidro Mexico', 'Neustadt', 'Xinhua China'])(
  'no two rows for %s read alike, and each finds itself again',
  (typed) => {
    const found = rows(typed);
    expect(new Set(found).size).toBe(found.length);
    expect(found.length).toBeGreaterThan(2);
    for (const row of found) expect(rows(row)).toContain(row);
  },
);

test.each(['zzzzzz', '…', 'a b '.repeat(20)])('%s finds nothing', (typed) => {
  expect(rows(typed)).toEqual([]);
});

test.each([
  [31.754, -106.488, 'El Paso'],
  [31.744, -106.487, 'Juárez'],
  [42.3175, -83.039, 'Windsor'],
  [42.3295, -83.042, 'Detroit'],
  [-4.275, 15.283, 'Brazzaville'],
  [-4.303, 15.303, 'Kinshasa'],
  [48.573, 7.812, 'Kehl'],
  [1.462, 103.762, 'Johor Bahru'],
  [51.4995, -0.1248, 'London'],
  [40.735, -74.17, 'Newark'],
  [40.78, -73.97, 'New York City'],
  [40.68, -73.96, 'New York City'],
  [44.6, 33.53, 'Sevastopol'],
  [18.42, -66.07, 'San Juan'],
  [-45, -130, null],
])('the point %d, %d is in %s', (lat, lon, town) => {
  expect(locate({ lat, lon }).town).toBe(town);
});

test.each(['Brooklyn', 'Hoboken NJ', 'Kreuzberg', 'Villeurbanne'])(
  '%s, picked by name, is the town shown',
  (typed) => {
    const [place] = searchTowns(typed);
    expect(locate(place)).toEqual({ town: place.name, time_zone: place.time_zone });
  },
);

test('a point at sea or at a pole has a time zone too', () => {
  expect(locate({ lat: -45, lon: -130 }).time_zone).toBe('Etc/GMT+9');
  expect(locate({ lat: 90, lon: 180 }).time_zone).toBe('Etc/GMT-12');
});
