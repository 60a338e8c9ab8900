import { calculate } from '../../src/services/world/calculator';
import { findCountries } from '../../src/services/world/countries';
import { median, print } from './report';

const RUNS = 7;

const prices = (count: number) => Array.from({ length: count }, (_, index) => `${index + 10}.${(index * 37) % 100}`);

const JOBS: Record<string, () => unknown> = {
  'Sum of 50 prices': () => calculate(prices(50).join('+')),
  'Sum of 500 prices': () => calculate(prices(500).join('+')),
  'Sum of 500 fractions': () => calculate(`1/${prices(500).join('+1/')}`),
  '30 years of daily interest': () => calculate('1000 * (1 + 0.05 / 365) ^ 10950'),
  'Country by its English name': () => findCountries('Great Britain'),
  'Country that no language knows': () => findCountries('Atlantis'),
};

const rows = Object.entries(JOBS).map(([name, job]) => {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return [name, times[0].toFixed(1), median(times).toFixed(1)];
});
print(['Local work of the world tools', 'First, ms', `Median of ${RUNS}, ms`], rows);
