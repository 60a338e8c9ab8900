import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const order = {
  id: 'S00742',
  customer: 'Maëlle Quéré',
  email: 'maelle.quere@example.com',
  address: ['743 rue des Tanneurs', '29000 Quimper', 'France'],
  facts: {
    'Date de la commande': '05/11/2026 10:22:41',
    'Conditions de paiement': 'Paiement immédiat',
    'Statut de livraison': 'Entièrement livré',
    'Référence de suivi': '6A20481937562',
  },
  lines: [
    ['[THE-7420] Théière en fonte', '2,00', '64,50', '20 %', '129,00 €'],
    ['[NAP-0118] Nappe en lin', '12,00', '79,00', '20 %', '948,00 €'],
  ],
  totals: { 'Montant hors taxes': '1 077,00 €', 'TVA 20 %': '215,40 €', Total: '1 292,40 €' },
  earlier: { id: 'S00698', total: '86,40 €' },
};
const tracking = order.facts['Référence de suivi'];
const found = (...values) => ({
  status: 'found',
  values: [order.id, order.customer, ...values],
  pairs: { 'Statut de livraison': order.facts['Statut de livraison'], Total: order.totals.Total },
  absent: [order.earlier.total],
});

export default detailPage({
  name: 'odoo-order',
  title: 'S00742',
  lang: 'fr',
  data: order,
  mentions: [order.earlier.total],
  cases: [
    ['S00742', 'plain', found(tracking)],
    ['742', 'as-typed', found('Théière en fonte', 'Nappe en lin')],
    ['maelle quere', 'name', found(tracking)],
    ['maelle.quere@example.com', 'email', found(order.email)],
    ['6a 2048 1937 562', 'tracking', found(tracking)],
    ['S00698', 'mention-only', NOT_FOUND],
    ['S00743', 'one-digit-off', NOT_FOUND],
  ],
});
