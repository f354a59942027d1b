# Words that say what the number beside them is. English ones match whole words, in any letter case.
card: [card, cards, visa, mastercard, amex, maestro, unionpay, cc, 卡号, 银行卡, 信用卡, 借记卡, 储蓄卡, 工资卡, 公务卡, 卡]
account: [account, accounts, acct, acc, a/c, iban, routing, aba, sort code, bank, checking, savings,
  账号, 帐号, 账户, 帐户, 帳號, 帳戶, 户号]
ID: [ssn, social security, national id, national insurance, nino, id card, id number, identity, passport,
  license, licence, 身份证, 身分證, 证件号, 护照, 社保号, 驾照, 驾驶证]
tax ID: [tax id, tax number, tax reference, taxpayer, tin, ein, itin, utr, vat number, vat no, vat id,
  税号, 纳税人识别号, 信用代码]
# A number after one of these is nobody's account.
reference: [invoice, inv, po, order, claim, project, ticket, receipt, voucher, contract, ledger, gl, cost center,
  cost centre, phone, mobile, tel, fax, call, 发票, 单号, 订单, 报销单, 项目, 合同, 凭证, 科目, 电话, 手机]
amount: [amount, total, balance, budget, limit, spend, spent, cost, costs, charge, charged, paid, revenue,
  金额, 余额, 预算, 合计, 额度, 限额, 收入, 刷了, 花了, 消费]
currency: [usd, eur, gbp, cny, rmb, jpy, cad, aud, chf, hkd, sgd, inr, krw, idr, vnd, dollar, dollars, euro, euros,
  pound, pounds, yuan, yen, won, rupees, rupiah, dong, 人民币, 元, 块, 万, 亿, 美元, 美金, 欧元, 英镑, 日元, 韩元, 港币, 港元]
