import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.45 system-ui, sans-serif; color: #303236 } a { color: inherit; text-decoration: none } .seller-header { padding: 12px 20px; background: #03c75a; color: #fff; font-size: 17px } .seller-wrap { display: flex } .seller-side { width: 160px; min-height: 720px; padding: 14px 20px; background: #4d5159; color: #e4e5e7 } .seller-side a { display: block; padding: 9px 0 } .seller-content { flex: 1; padding: 0 28px } h4 { margin: 16px 0 6px } table { width: 100%; border-top: 1px solid #777; border-collapse: collapse; table-layout: fixed } th, td { padding: 7px 12px; border-bottom: 1px solid #e2e2e2; text-align: left } th { background: #f7f8fa; font-weight: 400 } button { margin-top: 14px; padding: 6px 14px }
</style>`;
const pair = ([label, value], _, all) =>
  `<th scope="row">${label}</th><td${all.length === 1 ? ' colspan="3"' : ''}>${value}</td>`;
const sheet = (title, ...lines) =>
  `<h4>${title}</h4><table class="tbl_detail"><colgroup><col width="140"><col><col width="140"><col></colgroup><tbody>${each(lines, (line) => `<tr>${each(Object.entries(line), pair)}</tr>`)}</tbody></table>`;

export default (order) => ({
  head,
  body: `<div class="seller-header"><b>스마트스토어센터</b></div><div class="seller-wrap"><div class="seller-side"><b>포근한살림</b>${named('상품관리, 판매관리, 정산관리, 문의/리뷰관리, 스토어관리, 통계', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="seller-content"><h2>주문 상세정보</h2>${sheet('주문 정보', { 주문번호: `<strong>${order.id}</strong>`, 주문상태: order.status }, { 구매자명: order.customer, 이메일: order.email }, { 결제일: '2026.11.12 21:08:34', 결제수단: '네이버페이 머니' }, { 배송비: '3,000원', '총 결제금액': order.total })}
  <h4>주문 상품</h4><table class="tbl_list"><thead><tr>${named('상품명, 옵션, 수량, 상품가격, 상품금액', (name) => `<th scope="col">${name}</th>`)}</tr></thead><tbody>${each(order.lines, (line) => `<tr>${each(line, (value) => `<td>${value}</td>`)}</tr>`)}</tbody></table>
  ${sheet('배송 정보', { 수취인명: order.customer, 연락처: '010-5550-0172' }, { 배송지: '(04029) 서울특별시 마포구 양화로 45, 802호' }, { 택배사: 'CJ대한통운', 송장번호: order.tracking }, { 배송메모: `지난 주문(${order.mentioned})처럼 문 앞에 놓아 주세요.` })}${buttons(['송장 수정', '반품 접수', '인쇄'])}</div></div>`,
});
