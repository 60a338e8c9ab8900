import { describe, expect, test } from 'vitest';
import * as controls from '../../../src/page/lexicon/controls';
import { fold } from '../../../src/page/lexicon/fold';
import { LANGUAGES, TOPICS } from '../../../src/page/lexicon/languages';
import { unicodePattern } from '../../../src/page/lexicon/unicode';
import { vocabulary } from '../../../src/page/lexicon/vocabulary';
import * as words from '../../../src/page/lexicon/words';

describe('language files', () => {
  test.each(Object.entries(LANGUAGES))('%s lists plain words under known topics, and each is found', (_, language) => {
    for (const [topic, entries] of Object.entries(language)) {
      expect(TOPICS).toContain(topic);
      const known = vocabulary(topic);
      for (const entry of entries) {
        expect(entry).toMatch(/^(?:\*?[\p{L}\p{M}]+\*?|[\p{L}\p{M}]+(?:[ '-][\p{L}\p{M}]+)+|[#〒])$/u);
        expect(known.test(fold(`(${entry.replaceAll('*', '')}):`)), entry).toBe(true);
      }
    }
  });
});

test.each([
  ['ORDER_WORD', 'Order #|Kundenauftragsnr.|Mã đơn hàng|Номер заказа|ご注文番号|order_id', 'Ordering|Hang on'],
  ['NUMBER_WORD', 'No.|#|Nº|注文ID', 'Note|Idle'],
  ['OTHER_NUMBER_WORD', 'Account no.|VAT number|USt-IdNr.|IBAN|User ID|Mitgliedsnummer|会員番号', 'Order no.'],
  ['STATUS_WORD', 'Payment status|Bestellstatus|État|Situação|订单状态', 'Statue|Total'],
  ['ACTION_WORD', 'Ações|Действия', 'Transactions'],
  ['NEXT', 'Next|Go to next page|Page suivante|Older posts|Next 25|次の20件|다음 페이지', 'Next order|Next step|次回'],
  ['PREVIOUS', 'Zurück|Предыдущая страница|上一页', 'Previous orders by Ann'],
  [
    'LOAD_MORE',
    'Load 20 more orders|Weitere Einträge laden|Show next 10|注文をもっと見る|더보기|Daha fazla',
    'More|More actions|Show more filters|Show next|更多',
  ],
  ['SEARCH', 'Search orders|Volltextsuche|Suchbegriff|注文を検索', 'A name, such as Ann'],
  ['STEP', 'Step 2 of 3|ステップ2', 'Next step'],
  ['EVERYTHING', 'All statuses|注文すべて', 'Allocated|Paid in all'],
  [
    'LIST_TOOL',
    'Export as CSV|+ New order|Go|Select all|↑ Back to top|Learn more|Print…|Auswahl löschen|Télécharger|CSVダウンロード',
    'Forward|Go forward|Back|Newer|Show all|View archive|Add more rows|3 new orders|Tovább|›|2|',
  ],
])('%s', (name, yes, no) => {
  const matches = (text) => ({ ...words, ...controls })[name].test(fold(text));
  expect(yes.split('|').filter((text) => !matches(text))).toEqual([]);
  expect(no.split('|').filter(matches)).toEqual([]);
});

test('the words that introduce a number are taken out', () => {
  expect(words.withoutOrderWords(fold('Détails de la commande n #12 Ann')).trim()).toBe('#12 ann');
});

test.each([
  ['PAGE_OF', 'Page 2 of 9', '2,9'],
  ['PAGE_OF', '第 2 页 共 9 页', '2,9'],
  ['PAGE_OF', '2/9ページ', '2,9'],
  ['PAGE_OF', '2 of 9', undefined],
  ['ROW_COUNT', '120 orders in total', '120'],
  ['ROW_COUNT', 'Commandes (120)', '120'],
  ['ROW_COUNT', '共 120 条', '120'],
  ['ROW_COUNT', '120 days', undefined],
])('%s reads "%s"', (name, text, numbers) => {
  expect({ ...controls }[name].exec(fold(text))?.slice(1).filter(Boolean).join()).toBe(numbers);
});

test('a page size is taken out, and the rest kept', () => {
  expect('100 rows per page, page 1 of 3, 20 条/页'.replace(controls.PAGE_SIZE, '')).toBe(', page 1 of 3, ');
});

test.each(['L', 'Ll', 'M', 'N', 'Sc', 'sc=Latin', 'sc=Cyrillic'])('the quick form of \\p{%s} equals it', (name) => {
  const characters = Array.from({ length: 0x3100 }, (_, code) => String.fromCharCode(code));
  for (const source of [`\\p{${name}}`, `[^\\p{${name}}\\]]`]) {
    const [quick, full] = [unicodePattern(source), new RegExp(source, 'u')];
    expect(characters.filter((character) => quick.test(character) !== full.test(character))).toEqual([]);
  }
});
