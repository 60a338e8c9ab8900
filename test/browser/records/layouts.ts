// The same records, marked up in every way that the record model claims to read.

type Layout = (labels: string[], rows: string[][]) => string;

export const each = <Item>(items: Item[], render: (item: Item, place: number) => string) => items.map(render).join('');
const tr = (cells: string[], tag = 'td') => `<tr>${each(cells, (cell) => `<${tag}>${cell}</${tag}>`)}</tr>`;
const thead = (labels: string[]) => `<thead>${tr(labels, 'th')}</thead>`;
const tbody = (rows: string[][]) => `<tbody>${each(rows, (row) => tr(row))}</tbody>`;
const divs = (cells: string[], attributes = '') => each(cells, (cell) => `<div ${attributes}>${cell}</div>`);
const shadow = (html: string, mode = 'closed') => `<template shadowrootmode="${mode}">${html}</template>`;

export const page = (
  body: string,
  attributes = 'lang="en"',
) => `<!doctype html><html ${attributes}><meta charset="utf-8"><title>Admin</title>
  <style>body{font:12px sans-serif} .line{display:flex;height:24px} .line>*{width:165px;flex:none} td{height:20px} .gone{display:none}
  .card{border:1px solid;margin:4px} .muted{color:gray}</style>
  <nav><a href="#">Home</a> <a href="#">Returns 12</a></nav><main>${body}</main></html>`;

export const plainTable: Layout = (labels, rows) => `<table>${thead(labels)}${tbody(rows)}</table>`;

export const layouts: Record<string, Layout> = {
  table: plainTable,
  'table with no th, inside a layout table': (labels, rows) =>
    `<table><tr><td>Menu</td><td><table>${tr(labels)}${each(rows, (row) => tr(row))}</table></td></tr></table>`,
  'two header rows and a row counter': (labels, rows) =>
    `<table><thead><tr><th rowspan="2"></th><th colspan="2">A</th><th colspan="${labels.length - 2}">B</th></tr>${tr(labels, 'th')}</thead>
    ${tbody(rows.map((row, place) => [String(place + 1), ...row]))}</table>`,
  'two lines an order, under two lines of labels': (labels, rows) =>
    `<table><thead>${tr(labels.slice(0, 4), 'th')}${tr(labels.slice(4), 'th')}</thead>${tbody(rows.flatMap((row) => [row.slice(0, 4), row.slice(4)]))}</table>`,
  'a separate header after a form laid out as a table': (labels, rows) =>
    `<table>${tr(labels.map(() => '<input>').concat('Go'))}</table><div><table>${thead(labels)}</table><table>${tbody(rows)}</table></div>`,
  'a frozen pane of divs beside another': (labels, rows) =>
    `<div style="display:flex">${each(
      [
        [0, 3],
        [3, 7],
      ],
      ([from, to]) =>
        `<div>${each([labels, ...rows], (row) => `<div class="line">${divs(row.slice(from, to))}</div>`)}</div>`,
    )}</div>`,
  'div rows, some with a warning under them': (labels, rows) =>
    `<div class="line">${divs(labels)}</div><div>${each(rows, (row, place) => `<div><div class="line">${divs(row)}</div>${place % 4 === 1 ? '<p>Check the address</p>' : ''}</div>`)}</div>`,
  'a header of plain cells, in a table of its own after the rows': (labels, rows) =>
    `<style>table{table-layout:fixed;width:1200px}</style><div style="display:flex;flex-direction:column-reverse"><div><table>${tbody(rows)}</table></div><div><table>${tr(labels)}</table></div></div>`,
  'a separate header with a line of filters, and a first row that sets widths': (labels, rows) =>
    `<div><table>${tr(labels, 'th')}${tr(labels.map(() => '<input size="2"><a>×</a>'))}</table><table>${tbody([labels.map(() => '<div></div>'), ...rows])}</table></div>`,
  'labels with an empty badge': (labels, rows) =>
    plainTable(
      labels.map((label) => `${label}<span style="position:absolute;transform:scale(0)">0</span>`),
      rows,
    ),
  'a grid built column by column': (labels, rows) =>
    `<div role="grid"><div class="line">${divs(labels)}</div><div class="line" style="height:auto">${each(labels, (_, column) => `<div>${each(rows, (row, line) => `<div role="gridcell" style="height:24px" aria-rowindex="${line + 1}" aria-colindex="${column + 1}">${row[column]}</div>`)}</div>`)}</div></div>`,
  'values beside words for screen readers': (labels, rows) =>
    plainTable(
      labels,
      rows.map((row) =>
        row.map(
          (cell, place) =>
            `<span style="position:absolute;${['font-size:0', 'left:-9999px', 'clip:rect(0,0,0,0)', 'clip-path:inset(50%)'][place % 4]}">stale</span>${cell}`,
        ),
      ),
    ),
  'header in a separate table': (labels, rows) =>
    `<div><div><table>${thead(labels)}</table></div><div><table>${tbody(rows)}</table></div></div>`,
  'hidden header under a clone that follows it': (labels, rows) =>
    `<div><table>${thead(labels).replace('<thead', '<thead style="visibility:hidden"')}${tbody(rows)}</table><table>${thead(labels)}</table></div>`,
  'cloned header and cloned first column': (labels, rows) =>
    `<div style="position:relative">${plainTable(labels, rows)}
    <div style="position:absolute;top:0;background:white">${plainTable(
      labels.slice(0, 1),
      rows.map((row) => row.slice(0, 1)),
    )}</div>
    <div style="position:absolute;top:0"><table>${thead(labels)}</table></div></div>`,
  'frozen columns in a table of their own': (labels, rows) =>
    `<div style="display:flex">${each(
      [
        [0, 2],
        [2, 99],
      ],
      (range) =>
        plainTable(
          labels.slice(...range),
          rows.map((row) => row.slice(...range)),
        ),
    )}</div>`,
  'row actions and hidden stale rows': (labels, rows) =>
    `<table>${thead([...labels, ''])}<tbody>${each(rows, (row) => tr([row[0], ...row.slice(1).map(() => 'stale'), '']).replace('<tr', '<tr class="gone"') + tr([...row, '<button>Refund</button>']))}</tbody></table>`,
  'one table a group': (labels, rows) =>
    `<h2>A</h2>${plainTable(labels, rows.slice(0, 2))}<h2>B</h2>${plainTable(labels, rows.slice(2))}`,
  'ARIA grid with pinned parts': (labels, rows) => {
    const part = (from: number, to: number) =>
      `<div>${each([labels, ...rows], (row, line) => `<div class="line" role="row" aria-rowindex="${line + 1}">${each(row.slice(from, to), (cell, column) => `<div role="${line ? 'gridcell' : 'columnheader'}" aria-colindex="${from + column + 1}">${cell}</div>`)}</div>`)}</div>`;
    return `<div role="grid" style="display:flex">${part(0, 1)}${part(1, 99)}</div>`;
  },
  'ARIA grid that counts from 0, anew in each part': (labels, rows) => {
    const line = (cells: string[], role: string) =>
      each(cells, (cell, column) => `<div role="${role}" aria-colindex="${column}">${cell}</div>`);
    const part = (...range: number[]) =>
      `<div><div class="line">${line(labels.slice(...range), 'columnheader')}</div>${each(rows, (row, place) => `<div class="line" role="row" aria-rowindex="${place}">${line(row.slice(...range), 'gridcell')}</div>`)}</div>`;
    return `<div role="grid" style="display:flex">${part(0, 1)}${part(1, 99)}</div>`;
  },
  'a title line above each order': (labels, rows) =>
    `<table>${thead(labels.slice(2))}${each(rows, (row) => `<tbody><tr><td colspan="${labels.length - 2}"><span>${labels[0]}: ${row[0]}</span> <span>${labels[1]}: ${row[1]}</span></tr>${tr(row.slice(2))}</tbody>`)}</table>`,
  'two lines an order': (labels, rows) =>
    `<table>${thead(labels.toSpliced(2, 2))}${each(rows, (row) => `${tr(row.toSpliced(2, 2))}<tr>${each([2, 3], (place) => `<td colspan="2">${labels[place]}: ${row[place]}`)}</tr>`)}</table>`,
  'div rows under a sibling header': (labels, rows) =>
    `<div>${each([labels, ...rows], (row) => `<div class="line">${divs(row)}</div>`)}</div>`,
  'list items under a distant header': (labels, rows) =>
    `<div><header class="line">${divs(labels)}</header><div><ul style="padding:0;list-style:none">${each(rows, (row) => `<li><a class="line" href="#">${each(row, (cell) => `<span>${cell}</span>`)}</a></li>`)}</ul></div></div>`,
  'CSS grid of flat cells': (labels, rows) =>
    `<div style="display:grid;grid-template-columns:repeat(${labels.length},1fr)">${divs([labels, ...rows].flat())}</div>`,
  'CSS grid of display:contents rows': (labels, rows) =>
    `<div style="display:grid;grid-template-columns:repeat(${labels.length},1fr)">${each([labels, ...rows], (row) => `<div style="display:contents">${divs(row)}</div>`)}</div>`,
  'cards with stacked labels': (labels, rows) =>
    `<div>${each(rows, (row) => `<article class="card">${each(row, (cell, place) => `<div><div class="muted">${labels[place]}</div><div>${cell}</div></div>`)}</article>`)}</div>`,
  'cards with colons, in groups': (labels, rows) =>
    each(
      [rows.slice(0, -1), rows.slice(-1)],
      (group) =>
        `<section><h2>Group</h2><div>${each(group, (row) => `<div class="card">${each(row, (cell, place) => `<p><b>${labels[place]}:</b> ${cell}</p>`)}</div>`)}</div></section>`,
    ),
  'cards whose labels differ only in colour': (labels, rows) =>
    `<style>.line>:first-child{color:gray}</style><div>${each(rows, (row) => `<div class="card">${each(row, (cell, place) => `<div class="line"><span>${labels[place]}</span><span>${cell}</span></div>`)}</div>`)}</div>`,
  'toolbar as the last header row': (labels, rows) =>
    `<table><thead>${tr(labels, 'th')}<tr><th colspan="${labels.length}"><button>Add filter</button></thead>${tbody(rows)}</table>`,
  'cards with a title line, under a header': (labels, rows) =>
    `<div class="line">${divs(labels.slice(2))}</div><div>${each(rows, (row) => `<div class="card"><p><span>${labels[0]}: ${row[0]}</span> <span>${labels[1]}: ${row[1]}</span></p><div class="line">${divs(row.slice(2))}</div></div>`)}</div>`,
  'ARIA grid whose rows stand in a row': (labels, rows) =>
    `<div role="grid"><div class="line" role="row">${divs(labels, 'role="columnheader"')}</div><div role="row">${each(rows, (row) => `<div class="line" role="row">${divs(row, 'role="gridcell"')}</div>`)}</div></div>`,
  'cards of three parts, under a bar of three words': (labels, rows) =>
    `<div class="line">${divs(['Shop', 'Team', 'Help'])}</div><div style="width:495px">${each(
      rows,
      (row) =>
        `<div class="card">${each(
          [
            [0, 1],
            [1, 4],
            [4, 7],
          ],
          (range) =>
            `<dl>${each(row.slice(...range), (cell, place) => `<dt>${labels[range[0] + place]}<dd>${cell}`)}</dl>`,
        )}</div>`,
    )}</div>`,
  'definition lists': (labels, rows) =>
    `<div>${each(rows, (row) => `<dl>${each(row, (cell, place) => `<dt>${labels[place]}</dt><dd>${cell}</dd>`)}</dl>`)}</div>`,
  'nested closed roots with slots out of order': (labels, rows) => {
    const line = (row: string[]) =>
      `<x-row class="line">${shadow(each(row, (_, place) => `<div style="width:165px"><slot name="c${place}"></slot></div>`))}${row
        .map((cell, place) => `<span slot="c${place}">${cell}</span>`)
        .reverse()
        .join('')}<span slot="unused">stale</span></x-row>`;
    return `<x-app>${shadow(`<x-list>${shadow('<div><slot></slot></div>', 'open')}<slot></slot></x-list>`)}${each([labels, ...rows], line)}</x-app>`;
  },
  'table whose cells are slots': (labels, rows) => {
    const slots = [labels, ...rows].map((row, line) => row.map((_, place) => `<slot name="${line}-${place}"></slot>`));
    return `<div>${shadow(plainTable(slots[0], slots.slice(1)))}${each([labels, ...rows], (row, line) => each(row, (cell, place) => `<x-cell slot="${line}-${place}">${cell}</x-cell>`))}</div>`;
  },
};
