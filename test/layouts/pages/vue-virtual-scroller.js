import 'vue-virtual-scroller/dist/vue-virtual-scroller.css';
import data from 'page-data';
import { computed, createApp, ref } from 'vue';
import { RecycleScroller } from 'vue-virtual-scroller';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, menuIcon, named } from '../lib/parts.js';

const frame = `<style>
  body { margin: 0; font: 14px Inter, sans-serif; color: #292524; background: #fafaf9 } .app { display: grid; grid-template-columns: 64px 1fr; height: 100vh }
  .rail { display: flex; flex-direction: column; gap: 28px; align-items: center; padding-top: 24px; background: #44403c } .rail a { color: #fff } #list { padding: 8px 28px }
  .heading { display: flex; gap: 12px; align-items: center } .heading h2 { flex: 1 } .heading input, .heading button { padding: 8px 12px; border: 1px solid #d6d3d1; border-radius: 8px; background: #fff }
  .order, .order-head { display: flex; align-items: center; padding: 0 16px } .order { box-sizing: border-box; height: 60px; border-bottom: 1px solid #e7e5e4; background: #fff; cursor: pointer }
  .order-head { height: 40px; color: #78716c; font-size: 11px; text-transform: uppercase } .order > *, .order-head > * { flex: 1 } .col-customer { flex: 1.7 } .col-total { text-align: right }
  .order .col-customer { display: flex; gap: 10px; align-items: center } .order p { margin: 0 } .order .city { color: #78716c; font-size: 12px }
  .avatar { width: 32px; border-radius: 50%; background: #fde68a; line-height: 32px; text-align: center; font-size: 12px } .state::before { content: '● '; color: var(--tone) } .scroller { height: 640px }
</style>
<div class="app"><nav class="rail">${named('Home, Ordini, Spedizioni, Clienti, Statistiche', (name, index) => `<a href="#" title="${name}">${menuIcon(index)}</a>`)}</nav><section id="list"></section></div>`;

createApp({
  components: { RecycleScroller },
  setup() {
    const search = ref('');
    return {
      search,
      columns: data.columns,
      rows: computed(() => data.rows.filter(contains(data.columns, search.value))),
      tones: ['gray', 'orange', 'royalblue', 'green', 'crimson'],
      initials: (name) =>
        name
          .split(' ', 2)
          .map((word) => word[0])
          .join(''),
    };
  },
  template: `
    <header class="heading"><h2>Ordini <small>{{ rows.length }}</small></h2><input v-model="search" type="search" placeholder="Cerca un ordine…"><button>${icon('print')} Stampa DDT</button></header>
    <div class="order-head"><span v-for="{ title, field } in columns" :class="'col-' + field">{{ title }}</span></div>
    <RecycleScroller class="scroller" :items="rows" :item-size="60" key-field="id" v-slot="{ item }">
      <div class="order">
        <strong>{{ item.id }}</strong><time>{{ item.date }}</time>
        <div class="col-customer"><span class="avatar">{{ initials(item.customer) }}</span><div><p>{{ item.customer }}</p><p class="city">{{ item.city }}</p></div></div>
        <span>{{ item.method }}</span><span><code v-if="item.tracking">{{ item.tracking }}</code></span>
        <span class="state" :style="{ '--tone': tones[item.stage] }">{{ item.status }}</span><span class="col-total">{{ item.total }}</span>
      </div>
    </RecycleScroller>`,
}).mount(draw(frame));
readyWhen('.order');
