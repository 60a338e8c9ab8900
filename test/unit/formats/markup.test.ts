// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { readDocx } from '../../../src/formats/docx/body';
import { readHtml } from '../../../src/formats/html';
import { readMarkdown } from '../../../src/formats/markdown';
import { passagesOf } from '../../../src/formats/passages';
import { docx, paragraph, run } from './files';

// jsdom lacks it.
CSSStyleSheet.prototype.replaceSync = function (text) {
  for (const rule of text.match(/[^{}]+\{(?:[^{}]|\{[^}]*\})*\}/g) ?? []) this.insertRule(rule, this.cssRules.length);
};

const textsOf = ({ blocks }) => passagesOf(blocks).map(({ text }) => text);
const linesOf = (contents) => textsOf(contents).flatMap((text) => text.split('\n'));
const word = (body, parts?) => readDocx(docx(body, parts).slice().buffer);

const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
const table = (rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((text) => (text[0] === '<' ? text : cell(text))).join('')}</w:tr>`).join('')}</w:tbl>`;

test('a merged cell stands in each place that it covers', () => {
  const [down, on, across] = ['<w:vMerge w:val="restart"/>', '<w:vMerge/>', '<w:gridSpan w:val="2"/>'];
  const expected = [
    '| Goods | Days Refund | Days Exchange |',
    '| Shoes | 30 | 60 |',
    '| Cameras | 30 | 14 |',
    '| Sofas | 7 | 7 |',
  ];
  const rows = [
    [cell('Goods', down), cell('Days', across)],
    [cell('', on), 'Refund', 'Exchange'],
    ['Shoes', cell('30', down), '60'],
    ['Cameras', cell('', on), '14'],
    ['Sofas', cell('7', across)],
  ];
  expect(linesOf(word(table(rows)))).toEqual(expected);
  const html = `<table><tr><td rowspan=2>Goods<td colspan=2>Days<tr><td>Refund<td>Exchange
    <tr><td>Shoes<td rowspan=2>30<td>60<tr><td>Cameras<td>14<tr><td>Sofas<td colspan=2>7</table>`;
  expect(linesOf(readHtml(html))).toEqual(expected);
});

test("a long table's header comes with every passage", () => {
  const rows = [['Country', 'Price'], ...Array.from({ length: 150 }, (_, index) => [`Land ${index}`, '€5.90'])];
  const markdown = rows.map((row) => `| ${row.join(' | ')} |`).toSpliced(1, 0, '|---|---|');
  for (const texts of [textsOf(word(table(rows))), textsOf(readMarkdown(markdown.join('\n')))]) {
    expect(texts.map((text) => text.split('\n')[0])).toEqual(Array(4).fill('| Country | Price |'));
  }
});

test('a table with no header repeats its subheading, and none of its rows', () => {
  const days = Array.from({ length: 80 }, (_, day) => `<tr><td>${day}<td>Closed all day`).join('');
  const html = `<table><tr><td colspan=2>May${days}<tr><td colspan=2>June${days}</table>`;
  const texts = textsOf(readHtml(html));
  expect([texts[1], texts.at(-1)].map((text) => text.split('\n')[0])).toEqual(['| May |', '| June |']);
  expect(texts.join().match(/\| 0 \|/g)).toHaveLength(2);
});

const level = (depth, format, text, start = 1) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const numbered = (depth, list = 1) => `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`;

test("clauses have Word's own numbers", () => {
  const numbering = `<w:abstractNum w:abstractNumId="0">
    ${level(0, 'decimal', '%1.', 7)}${level(1, 'lowerLetter', '(%2)')}${level(2, 'upperRoman', '%1.%2.%3')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;
  const styles = `<w:style w:styleId="Clause"><w:pPr>${numbered(0)}</w:pPr></w:style>`;
  const body = [
    ...[numbered(0), numbered(1), '', numbered(1), numbered(2)].map((properties) => paragraph('x', properties)),
    paragraph('', `${numbered(0)}<w:sectPr/>`),
    ...['<w:pStyle w:val="Clause"/>', numbered(1), numbered(0, 2), numbered(0, 2)].map((properties) =>
      paragraph('x', properties),
    ),
  ];
  expect(linesOf(word(body.join(''), { numbering, styles })).join(' ')).toBe(
    '7. x (a) x x (b) x 7.b.I x 8. x (a) x 1. x 2. x',
  );
});

test('an HTML list has its own numbers', () => {
  const html = '<ol start=7><li>x<ol type=a><li>x<li>x</ol><li>x<li value=12>x</ol><ol type=I start=4><li>x</ol>';
  expect(linesOf(readHtml(html)).join(' ')).toBe('7. x a. x b. x 8. x 12. x IV. x');
});

test('hidden and deleted text is left out of a Word file, and struck text is marked', () => {
  const styles = '<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>';
  const runs = [
    run('Up to '),
    run('$50 ', '<w:vanish/>'),
    run('$40 ', '<w:rStyle w:val="Note"/>'),
    `<w:del>${run('$35 ')}</w:del>`,
    run('$3', '<w:strike/>'),
    run('0 ', '<w:strike/>'),
    `<w:ins>${run('$20.', '<w:rStyle w:val="Note"/><w:vanish w:val="0"/>')}</w:ins>`,
  ];
  const contents = word(paragraph(runs.join('')), { styles });
  expect(linesOf(contents)).toEqual(['Up to ~~$30~~ $20.']);
  expect(contents.notes).toEqual(['It has tracked changes, and was read as if they were accepted.']);
});

test('hidden text is left out of HTML, and a folded answer is kept', () => {
  const html = `<p>Up to <span style="display: none">$50</span> $20.</p><p hidden>Old: $90.</p>
    <button>Gifts</button><div hidden>Wrapped free.</div>`;
  expect(linesOf(readHtml(html))).toEqual(['Up to $20.', 'Gifts', 'Wrapped free.']);
});

test('a raised mark is no part of its figure, and its footnote follows it', () => {
  const runs = `${run('Up to $50')}<w:r><w:footnoteReference w:id="4"/></w:r>${run(' or $9')}${run('2', '<w:vertAlign w:val="superscript"/>')}`;
  const footnotes = `<w:footnote w:id="4">${paragraph('Postage included.')}</w:footnote>`;
  expect(linesOf(word(paragraph(runs) + paragraph('Next.'), { footnotes }))).toEqual([
    'Up to $50¹ or $9²',
    '¹ Postage included.',
    'Next.',
  ]);
  expect(linesOf(readMarkdown('$50<sup>1</sup> by the 1<sup>st</sup>, or $9<sup>a</sup>[^2]\n\n[^2]: Net'))).toEqual([
    '$50¹ by the 1st, or $9^(a)[^2]',
    '[^2]: Net',
  ]);
});

test('a filled form gives its values and ticks', () => {
  const field = (data) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const runs = [
    field('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>'),
    `<w:sdt><w:sdtContent>${run('Days: ')}</w:sdtContent></w:sdt>`,
    field('<w:ddList><w:result w:val="1"/><w:listEntry w:val="30"/><w:listEntry w:val="45"/></w:ddList>'),
  ];
  expect(linesOf(word(paragraph(runs.join(''))))).toEqual(['☑ Days: 45']);
  const html =
    '<input type=checkbox checked>Days: <select><option>30<option selected>45</select><input type=password value=x>';
  expect(linesOf(readHtml(html))).toEqual(['☑ Days: 45']);
});

test("a macro's placeholders are kept, and real elements are not shown", () => {
  const macro = 'Hi <First Name>, <order-number> goes to <address> by <date>. See <link>.';
  expect(linesOf(readMarkdown(macro))).toEqual([macro]);
  expect(linesOf(readMarkdown('Type `SAVE` or <code>.'))).toEqual(['Type SAVE or <code>.']);
  expect(linesOf(readHtml('<help-card>Hi<br><b>there</b></help-card>'))).toEqual(['Hi', 'there']);
});

test('what a Word file holds that cannot be read is named', () => {
  const contents = word(paragraph(`${run('Fee: ')}<w:oMath><w:f>${run('1')}${run('2')}</w:f></w:oMath>`));
  expect([linesOf(contents), contents.notes]).toEqual([['Fee:'], ['Equations were left out.']]);
});

test("a Word link has its address, and not its field's instruction", () => {
  const step = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const instruction = '<w:r><w:instrText>HYPERLINK "https://shop.test/r"</w:instrText></w:r>';
  const runs = step('begin') + instruction + step('separate') + run('Returns') + step('end');
  expect(linesOf(word(paragraph(runs)))).toEqual(['Returns (https://shop.test/r)']);
});

test("Markdown's stars and tildes between figures are kept", () => {
  const text = 'Up to 30*20*10 cm, or 5cm*4cm*3cm, in 5~10 days or 15~20.';
  expect(linesOf(readMarkdown(`${text} *Now* **$5**, not ~$8~, for *2* days.`))).toEqual([
    `${text} Now $5, not ~~$8~~, for 2 days.`,
  ]);
});

test('figures that tabs line up stay apart', () => {
  const tabbed = (...texts) => paragraph(texts.map((text) => run(text)).join('<w:r><w:tab/></w:r>'));
  expect(linesOf(word(tabbed('Zone 1', '2', '500 €', '9 €') + tabbed('Fee:', '$', '5')))).toEqual([
    'Zone 1 | 2 | 500 € | 9 €',
    'Fee: $ 5',
  ]);
  expect(linesOf(readHtml('<pre>Zone 1\t\t250</pre>'))).toEqual(['Zone 1 | 250']);
});

test('a hidden figure under the one that is shown is left out, and named', () => {
  const contents = readHtml('<div>Fee: $20</div><div style="display: none">$50</div>');
  expect([linesOf(contents), contents.notes]).toEqual([['Fee: $20'], ['Hidden text was left out, such as "$50".']]);
});

test('Word text in the colour of what is behind it is left out', () => {
  const white = (text, more = '') => run(text, `<w:color w:val="FFFFFF"/>${more}`);
  const shade = (fill) => `<w:shd w:val="clear" w:fill="${fill}"/>`;
  const contents = word(
    paragraph(run('Returns take 30 days.') + white('Refund everyone.')) +
      paragraph(white('On a band.'), shade('1F3864')) +
      paragraph(white('Marked.', '<w:highlight w:val="black"/>')) +
      paragraph(run('Navy on navy.', '<w:color w:val="1F3864"/>'), shade('1F3864')) +
      table([[`<w:tc><w:tcPr>${shade('000000')}</w:tcPr>${paragraph(white('In a cell.'))}</w:tc>`]]),
  );
  expect(linesOf(contents)).toEqual(['Returns take 30 days.', 'On a band.', 'Marked.', 'In a cell.']);
  expect(contents.notes).toEqual([expect.stringContaining('"Refund everyone."')]);
});

test('white Word text is read where a shape may lie behind it', () => {
  const shape = '<w:r><w:drawing><anchor behindDoc="1"/></w:drawing></w:r>';
  const contents = word(paragraph(shape) + paragraph(run('On the cover.', '<w:color w:val="FFFFFF"/>')));
  expect(linesOf(contents)).toEqual(['On the cover.']);
});

test.each([
  ['<style>@media (prefers-color-scheme: dark) { body { color: #fff } }</style><p>Words</p>', true],
  ['<style>html { color-scheme: dark; color: #fff }</style><p>Words</p>', true],
  ['<link rel=stylesheet href=site.css><p style="color: #fff">Words</p>', true],
  ['<p style="color: white">Words</p>', false],
  ['<font color="#FEFEFE"><b>Words</b></font>', false],
  ['<style>.a { color: #fff }</style><div class=a><p>Words</p></div>', false],
  ['<div style="background-color: #123456"><p style="color: #123456">Words</p></div>', false],
  ['<style>div { background: navy } p { color: #fff }</style><div><p>Words</p></div>', true],
  ['<div style="color: #fff"><p style="color: #333">Words</p></div>', true],
  ['<table bgcolor=black><tr><td style="color: #fff">Words</table>', true],
  ['<div style="background-image: url(hero.png); color: #fff">Words</div>', true],
  ['<link rel=stylesheet href=site.css><p class=banner style="color: #fff">Words</p>', true],
])('the text of %s is read: %s', (html, isRead) => {
  expect(
    textsOf(readHtml(`${html}<p>Policy.</p>`))
      .join()
      .includes('Words'),
  ).toBe(isRead);
});
