import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const customer = { name: 'Lúcia Brandão', email: 'lucia.brandao@example.com' };
const orders = [
  ['#48213', '14/11/2026', 'Em trânsito', 'R$ 1.289,90', 'QB482917305BR', '1 × Rede de descanso'],
  ['#47950', '02/10/2026', 'Entregue', 'R$ 482,13', 'QB771204968BR', '3 × Café especial'],
  ['#41108', '19/06/2026', 'Devolvido', 'R$ 159,00', 'QB130586427BR', '1 × Sandália de couro'],
].map(([id, Criado, Entrega, Total, Rastreio, line]) => ({ id, line, facts: { Criado, Entrega, Total, Rastreio } }));
const found = (index) => {
  const { id, line, facts } = orders[index];
  return {
    status: 'found',
    values: [id, facts.Rastreio, line.split(' × ')[1]],
    pairs: { Entrega: facts.Entrega, Total: facts.Total },
    absent: orders.filter((other) => other.id !== id).flatMap((other) => [other.facts.Total, other.facts.Rastreio]),
  };
};

export default detailPage({
  name: 'helpdesk-sidebar',
  title: 'Ticket 90314 · Atendimento',
  lang: 'pt-BR',
  data: { customer, orders },
  cases: [
    ['#48213', 'plain', found(0)],
    ['48213', 'lookalike-numbers', found(0)],
    ['47950', 'as-typed', found(1)],
    ['qb 130 586 427 br', 'tracking', found(2)],
    ['#46777', 'mention-only', NOT_FOUND],
    ['90314', 'digits-elsewhere', NOT_FOUND],
    ['#48214', 'one-digit-off', NOT_FOUND],
  ],
});
