import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/badge/badge.js';
import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/card/card.js';
import '@shoelace-style/shoelace/dist/translations/ja.js';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const facts = data.columns.filter(({ field }) => field !== 'id');
const value = (row, field) => (field === 'status' ? `<sl-badge pill>${row.status}</sl-badge>` : row[field]);
const card = (row) => `
  <sl-card>
    <div slot="header">注文番号：<strong>${row.id}</strong></div>
    ${each(facts, ({ title, field }) => (row[field] ? `<div class="line"><span>${title}</span><span>${value(row, field)}</span></div>` : ''))}
    <div slot="footer"><sl-button size="small">詳細</sl-button> <sl-button size="small" variant="danger" outline>返金する</sl-button></div>
  </sl-card>`;

mount(
  data,
  `<style>
    .cards { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px }
    .line { display: flex; justify-content: space-between; margin: 4px 0 } .line > :first-child { color: #6b7280 }
  </style>
  <p>全${data.rows.length}件</p><div class="cards">${each(data.rows, card)}</div>`,
);
readyWhen(() => document.querySelector('sl-card').hasUpdated);
