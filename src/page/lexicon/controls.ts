import { ORDER, ORDER_UNSPACED } from './words';

// What navigation controls are called, for folded text. Each must be the control's whole name.

const PAGE = '(?:go to |aller a la |zur |ir a la )?(?:page |pagina |strona |trang |halaman )?';
const AFTER =
  '(?: (?:page|seite|pagina|sida|side|strona|sayfa|страница|posts|entries|results|orders|oldal|sivu|strana|stranka|\\d+))?';

function named(words: string): RegExp {
  return new RegExp(`^${PAGE}(?:${words})${AFTER}$`, 'u');
}

export const NEXT = named(
  'next|older|weiter|vor|nachsten?|suivante?|siguiente|proxim[ao]|seguinte|successiv[ao]|avanti|volgende|nasta|naste|neste|naeste|kovetkezo|urmatoarea|dalsia|sljedeca|selanjutnya|далі|наступна|επομενη|seuraava|nastepna|dalsi|sonraki|berikutnya|tiep|sau|далее|впере?д|следующая|次へ?|次の?(?:ページへ?|\\d+件)|下一?[页頁]|다음(?: 페이지)?|(?:الصفحة )?التالي[ةه]?|بعدي|הבא|ถัดไป',
);
export const PREVIOUS = named(
  'prev|previous|newer|zuruck|vorherigen?|precedente?|anterior|indietro|vorige|foregaende|forrige|elozo|anterioara|predchadzajuca|prethodna|попередня|προηγουμενη|edellinen|poprzednia|predchozi|onceki|sebelumnya|truoc|назад|предыдущая|前へ?|前の?(?:ページへ?|\\d+件)|上一?[页頁]|이전(?: 페이지)?|(?:الصفحة )?السابق[ةه]?|قبلي|הקודם|ก่อนหน้า',
);

const MORE =
  'more|older|earlier|mehr|weitere|altere|plus|davantage|suite|ancien\\p{L}*|ma[is]s?|anteriores|antig\\p{L}*|altr[oie]|piu|meer|oudere|fler[ea]?|mere?|aldre|lisaa|wiecej|starsze|dalsi|vice|fazla(?:s\\p{L}+)?|lebih|lainnya|them|еще|больше|المزيد|עוד';
const LOAD =
  'load|show|view|see|laden|anzeigen|charger|afficher|voir|cargar|mostrar|ver|carregar|carica|mostra|vedi|laad|toon|tonen|weergeven|bekijk|visa?|ladda|last|indlas|hamta|nayta|lataa|pokaz|zaladuj|wczytaj|nacist|zobrazit|yukle|goster|muat|tampilkan|xem|tai|показать|загрузить|تحميل|عرض|טען|הצג';
const ROWS =
  'items|results|entries|records|rows|eintrage|ergebnisse|resultat\\p{L}*|elements|resultados|registros|risultati|kayit';
const FOLLOWING =
  'next|nachsten|suivant\\p{L}*|siguientes|proxim[ao]s|successivi|prossimi|volgende|nasta|neste|следующие';
const LINKING = 'the|les|die|los|las|os|i|de|d|di|la|in|inn|daha|banyak|من|\\d+|of|remaining|left';
const word = (words: string): string => `(?<!\\S)(?:${words})(?!\\S)`;

/** "Load 20 more orders" in any order of words, but not "More" alone, "More actions" or "Show more filters". */
export const LOAD_MORE = new RegExp(
  `^(?=.*${word(MORE)}|(?=.*\\d)(?=.*${word(LOAD)}).*${word(FOLLOWING)})(?=.*${word(`${LOAD}|${ROWS}|${ORDER}|daha|\\d+ \\d+`)})(?:${word(`${MORE}|${FOLLOWING}|${LOAD}|${ROWS}|${ORDER}|${LINKING}`)} ?)+$|` +
    `^(?:(?:${ORDER_UNSPACED})を?)? ?(?:(?:もっと|さらに)(?:見る|読み込む|表示(?:する)?)|(?:加载|查看|显示|載入)更多(?:订单)?|더 ?(?:보기|불러오기))(?: \\d.*)?$`,
  'u',
);

export const SEARCH =
  /search|filter|\bfind\b|keyword|\bsuch(?! as)|suche|recherch|filtr|busca|busqueda|pesquis|\b(?:ri)?cerca\b|zoek|\bsok|szukaj|hledat|\bara(?:ma)?\b|поиск|検索|搜索|搜尋|查询|검색|بحث|חיפוש/u;
export const SEARCH_PARAMETER = /^(?:q|s|query|term|search)$/i;

/** Wizards have "Next" and "Back" too. */
export const STEP = /(?<!\p{L})(?:step|schritt|etape|paso|passo|etapa|stap|steg|krok|adim|шаг|ステップ|步骤|단계) ?\d/u;

export const EVERYTHING =
  /^(?:all|any|alle|tou[st]|toutes|tod[oa]s|tutti|wszystkie|tumu|все)(?!\p{L})|すべて|全て|全部|전체|الكل/u;

const PAGES =
  'page|seite|pagina|sida|side|sivu|stron[aie]|stran(?:a|ka|ku)|sayfa|oldal|trang|halaman|σελιδα|сторінка|עמוד|страниц[аеу]|صفحة|ページ|[页頁]|페이지';
export const PAGE_WORD = new RegExp(`(?<![a-z])(?:${PAGES})(?![a-z])`, 'u');
/** "100 per page" is no count of the list. */
export const PAGE_SIZE = new RegExp(`\\d+ ?(?:\\p{L}+ ?)?(?:/|per|pro|par|por|na|на) ?(?:${PAGES})`, 'gu');

export const PAGE_OF =
  /^(\d+) ?\/ ?(\d+)(?: ?(?:ページ|[页頁]|페이지))?$|(?:page|seite|pagina|sida|strona|sayfa|страница|صفحة|第) ?(\d+) ?(?:[页頁] ?)?(?:\p{L}{1,3}|\/) ?共? ?(\d+)/u;

const COUNTED = `(?:${ORDER}|${ROWS})`;
const TOTAL = '(?:total\\p{L}?|totaal|insgesamt|razem|toplam|всего|共[有计]?|总[共计]|合計|全|총)';

export const ROW_COUNT = new RegExp(
  `^(?:${TOTAL}:? ?|\\p{L}{1,3} )?(\\d+) ?(?:${COUNTED}|[件条筆건])(?: (?:found|(?:in |en )?${TOTAL}))?$|^${TOTAL} (\\d+)$|^(?:${COUNTED}|${ORDER_UNSPACED}) ?\\((\\d+)\\)$`,
  'u',
);
