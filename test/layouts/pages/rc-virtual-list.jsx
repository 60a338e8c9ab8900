import data from 'page-data';
import List from 'rc-virtual-list';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 14px system-ui, sans-serif; color: #222; background: #f5f3fa } a { color: #5b3cc4; text-decoration: none } .zaglavlje { display: flex; gap: 24px; align-items: center; padding: 14px 32px; border-bottom: 1px solid #ddd; background: #fff } .zaglavlje i { margin-left: auto } #list { padding: 0 32px }
  .alatke { display: flex; gap: 10px; align-items: center } .alatke h2 { margin-right: auto } input, button { padding: 7px 12px; border: 1px solid #ccc; border-radius: 6px; background: #fff } .porudzbine { border: 1px solid #ddd; border-radius: 8px; background: #fff }
  .red { display: grid; grid-template-columns: 120px 120px 1fr 140px 170px 130px 140px; align-items: center; box-sizing: border-box; height: 46px; padding: 0 20px; border-bottom: 1px solid #eee } .red > :last-child { text-align: right } .naslovi { color: #777; font-weight: 600 } em { padding: 3px 9px; border-radius: 12px; background: #ece7fb; font-size: 12px; font-style: normal }
</style><div class="zaglavlje"><b>Књижара Слово</b>${named('Почетна, Поруџбине, Наслови, Рекламације', (name) => `<a href="#">${name}</a>`)}<i>${icon('user')} Весна</i></div><div id="list"></div>`);
const CELLS = {
  id: (row) => <a href={`#porudzbina-${row.number}`}>{row.id}</a>,
  status: (row) => <em>{row.status}</em>,
};

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <>
      <div className="alatke">
        <h2>Поруџбине ({rows.length})</h2>
        <input placeholder="Претрага" onChange={(event) => setSearch(event.target.value)} />
        <button type="button">Штампај адреснице</button>
      </div>
      <div className="porudzbine">
        <div className="red naslovi">
          {data.columns.map(({ title }) => (
            <span key={title}>{title}</span>
          ))}
        </div>
        <List data={rows} height={600} itemHeight={46} itemKey="id">
          {(row) => (
            <div className="red">
              {data.columns.map(({ field }) => (
                <span key={field}>{CELLS[field]?.(row) ?? row[field]}</span>
              ))}
            </div>
          )}
        </List>
      </div>
    </>
  );
}

createRoot(list).render(<Orders />);
readyWhen('.red em');
