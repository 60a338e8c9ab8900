// What navigation controls are called, for folded text. Each must be the control's whole name.

const PAGE = '(?:go to |aller a la |zur |ir a la )?(?:page |pagina |strona |trang |halaman )?';
const AFTER = '(?: (?:page|seite|pagina|sida|side|strona|sayfa|страница|posts|entries|results|orders|\\d+))?';

function named(words: string): RegExp {
  return new RegExp(`^${PAGE}(?:${words})${AFTER}$`, 'u');
}

export const NEXT = named(
  'next|older|weiter|vor|nachsten?|suivante?|siguiente|proxim[ao]|seguinte|successiv[ao]|avanti|volgende|nasta|naste|neste|seuraava|nastepna|dalsi|sonraki|berikutnya|tiep|sau|далее|впере?д|следующая|次へ?|次の?(?:ページへ?|\\d+件)|下一?[页頁]|다음(?: 페이지)?|(?:الصفحة )?التالي[ةه]?|بعدي|הבא|ถัดไป',
);
export const PREVIOUS = named(
  'prev|previous|newer|zuruck|vorherigen?|precedente?|anterior|indietro|vorige|foregaende|forrige|edellinen|poprzednia|predchozi|onceki|sebelumnya|truoc|назад|предыдущая|前へ?|前の?(?:ページへ?|\\d+件)|上一?[页頁]|이전(?: 페이지)?|(?:الصفحة )?السابق[ةه]?|قبلي|הקודם|ก่อนหน้า',
);

export const LOAD_MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?(?:more|older)(?: (?:orders|results|rows|items))?|more (?:orders|results)|(?:mehr|weitere)(?: \p{L}+)? (?:laden|anzeigen)|(?:charger|afficher|voir) (?:plus|davantage|la suite)(?: de \p{L}+)?|(?:cargar|mostrar|ver|carregar) ma[is]s?(?: pedidos)?|(?:carica|mostra) altr[oi](?: ordini)?|(?:laad|toon) meer|meer (?:laden|tonen)|(?:visa|ladda) (?:fler|mer)|(?:pokaz|zaladuj|wczytaj) wiecej|daha fazla(?: \p{L}+)?|(?:показать|загрузить) еще|もっと(?:見る|読み込む|表示)|さらに(?:表示|読み込む)|(?:加载|查看|显示|載入)更多|더 ?보기|(?:تحميل|عرض) المزيد)(?: \d.*)?$/u;

export const SEARCH =
  /search|filter|find|keyword|\b(?:q|s|query|term)\b|such|recherch|filtr|busca|pesquis|cerca|zoek|\bsok|szukaj|hledat|\bara\b|поиск|検索|搜索|搜尋|查询|검색|بحث|חיפוש/u;

export const EVERYTHING =
  /^(?:all|any|alle|tou[st]|toutes|tod[oa]s|tutti|wszystkie|tumu|все)(?!\p{L})|すべて|全て|全部|전체|الكل/u;

export const PAGE_OF =
  /^(\d+) ?\/ ?(\d+)(?: ?(?:ページ|[页頁]|페이지))?$|(?:page|seite|pagina|sida|strona|sayfa|страница|صفحة|第) ?(\d+) ?(?:[页頁] ?)?(?:\p{L}{1,3}|\/) ?共? ?(\d+)/u;

export const ROW_COUNT =
  /^(?:total:? |insgesamt |共|全|총)? ?(\d+) ?(?:orders|items|results|entries|records|rows|bestellungen|eintrage|ergebnisse|commandes|resultats|elements|pedidos|resultados|registros|ordini|件|条|筆|건)(?: found| total| in total)?$|^total (\d+)$/u;
