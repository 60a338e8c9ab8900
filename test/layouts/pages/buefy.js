import 'buefy/dist/css/buefy.css';
import 'material-icons/iconfont/filled.css';
import Buefy from 'buefy';
import data from 'page-data';
import { createApp, h } from 'vue';
import { readyWhen } from '../../corpus/lib/page.js';

const MaterialIcon = ({ icon }) =>
  h('i', { class: 'material-icons' }, icon[1].replaceAll('-', '_').replace('arrow_up', 'north'));
MaterialIcon.props = ['icon', 'size'];

createApp({
  setup: () => ({
    ...data,
    searchable: ['id', 'customer', 'email'],
    tones: ['is-info', 'is-warning', 'is-link', 'is-success', 'is-danger'],
  }),
  template: `
    <b-navbar type="is-primary">
      <template #brand><b-navbar-item href="#/"><strong>Lavanda Hvar</strong></b-navbar-item></template>
      <template #start><b-navbar-item v-for="name in ['Pregled', 'Narudžbe', 'Proizvodi', 'Računi']" :key="name" href="#" :active="name === 'Narudžbe'">{{ name }}</b-navbar-item></template>
      <template #end><b-navbar-dropdown label="Podrška"><b-navbar-item href="#">Odjava</b-navbar-item></b-navbar-dropdown></template>
    </b-navbar>
    <section class="section py-4">
      <div class="level">
        <div class="level-left"><h1 class="title is-4">Narudžbe</h1></div>
        <div class="level-right buttons"><b-button icon-left="print">Ispis</b-button><b-button type="is-primary" icon-left="add">Nova narudžba</b-button></div>
      </div>
      <b-table :data="rows" paginated :per-page="10" checkable striped hoverable
        aria-next-label="Sljedeća stranica" aria-previous-label="Prethodna stranica" aria-page-label="Stranica" aria-current-label="Trenutačna stranica">
        <b-table-column v-for="{ title, field } in columns" :key="field" :field="field" :label="title"
          :searchable="searchable.includes(field)" :sortable="field === 'customer'" :numeric="field === 'total'" v-slot="{ row }">
          <b-tag v-if="field === 'status'" :type="tones[row.stage] + ' is-light'">{{ row.status }}</b-tag>
          <a v-else-if="field === 'id'" :href="'#/narudzbe/' + row.number">{{ row.id }}</a>
          <span v-else style="white-space: nowrap">{{ row[field] }}</span>
        </b-table-column>
        <b-table-column v-slot="{}"><b-button size="is-small" type="is-text" icon-left="delete" title="Obriši" /></b-table-column>
        <template #empty>Nema rezultata</template>
      </b-table>
    </section>`,
})
  .component('MaterialIcon', MaterialIcon)
  .use(Buefy, {
    defaultIconComponent: 'MaterialIcon',
    defaultIconPack: 'material',
    customIconPacks: { material: { iconPrefix: '' } },
  })
  .mount('#root');
readyWhen('tbody .tag');
