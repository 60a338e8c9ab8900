import { each } from '../../corpus/lib/page.js';
import { clock, menuIcon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 12px/1.5 'Malgun Gothic', sans-serif; color: #1b1e26; background: #f4f5f8 } a { color: #2f6fe4 } #sidebar { position: fixed; width: 150px; height: 100%; background: #303852 } #sidebar * { color: #fff; text-decoration: none } #sidebar ul { padding: 0; list-style: none } #sidebar li, #sidebar h1 { margin: 0; padding: 11px 16px; font-size: 14px }
  #content { margin-left: 150px; padding: 4px 20px } .section { margin-bottom: 12px; padding: 12px; background: #fff } table { width: 100%; border-collapse: collapse } caption { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) } th, td { padding: 6px; border: 1px solid #d9dadc } th { background: #f5f6f8; font-weight: 400 } .center td { text-align: center } .center .left { text-align: left } .center .right { text-align: right }
  .btnNormal { display: inline-block; margin: 2px; padding: 2px 8px; border: 1px solid #bbb; color: inherit; text-decoration: none } .btnSearch { padding: 6px 30px; background: #3971ff; color: #fff; text-decoration: none } .mButton, .mPaginate { margin-top: 14px; text-align: center } .mCtrl { padding: 6px; background: #fafafa } img { vertical-align: middle }
</style>`;
const button = (name) => `<a href="#none" class="btnNormal"><span>${name}</span></a>`;
const item = ({ name, quantity }) =>
  `<td class="left"><img src="${photo(name)}" width="24" alt=""> <a href="#product">${name}</a></td><td>${quantity}</td>`;
const block = (row) => {
  const whole = (content, style = '') => `<td rowspan="${row.lines.length}" class="${style}">${content}</td>`;
  const [first, ...rest] = row.lines;
  return `<tbody class="center"><tr>${whole('<input type="checkbox" class="rowChk">')}${whole(`${row.date}<br>${clock(row)}:12`)}${whole(`<a href="#order_${row.number}">${row.id}</a>`, 'orderNum')}${whole(`<a href="#member">${row.customer}</a>`)}${item(first)}${whole(row.tracking || '-')}${whole(row.total, 'right')}${whole(row.method)}${whole(row.status)}${whole(button('메모'))}</tr>${each(rest, (line) => `<tr>${item(line)}</tr>`)}</tbody>`;
};

export default ({ rows, statuses }) => ({
  head,
  body: `<div id="sidebar"><h1>모던하우스 관리자</h1><ul>${named('홈, 주문, 배송, 고객, 통계, 게시판', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></div>
  <div id="content"><div class="headingArea"><h2>전체 주문 조회</h2></div><form method="post" onsubmit="return false">
  <div class="section"><table><caption>주문 검색</caption><tr><th scope="row">검색어</th><td><select>${options('주문번호, 주문자명, 운송장번호')}</select> <input type="text" class="fText" size="40"></td></tr><tr><th scope="row">기간</th><td>${named('오늘, 어제, 3일, 7일, 1개월, 3개월', button)}</td></tr><tr><th scope="row">주문상태</th><td>${each(['전체', ...statuses], (name, index) => `<label><input type="radio" name="state"${index ? '' : ' checked'}> ${name}</label> `)}</td></tr></table><div class="mButton"><a href="#none" class="btnSearch">검색</a> ${button('초기화')}</div></div>
  <div class="section"><div class="mState"><p class="total">[검색결과 <strong>${rows.length}</strong>건]</p></div><div class="mCtrl">${named('주문서 인쇄, SMS 보내기, 엑셀 다운로드', button)} <select>${options('50개씩보기, 100개씩보기')}</select></div>
  <div class="mBoard"><table id="searchResultList"><caption>주문 목록</caption><thead><tr><th scope="col"><input type="checkbox" class="allChk"></th>${named('주문일, 주문번호, 주문자, 상품명/옵션, 수량, 운송장번호, 총 실결제금액, 결제수단, 주문상태, 메모', (name) => `<th scope="col">${name}</th>`)}</tr></thead>${each(rows, block)}</table></div><div class="mPaginate"><strong title="현재페이지">1</strong></div></div></form></div>`,
});
