# Everyday names, beside the ISO codes and the formal English and Chinese names that babel supplies.
names:
  USD: u.s._dollar u.s._dollars american_dollar american_dollars united_states_dollar united_states_dollars
    美金 美刀 美圆
  CNY: rmb renminbi yuan kuai chinese_renminbi 软妹币 人民幣
  EUR: € euros 欧 歐元
  GBP: quid sterling pound_sterling pounds_sterling uk_pounds 镑 英磅
  JPY: yen 円 日币 日圆
  HKD: hk_dollar hk_dollars 港币 港纸
  TWD: taiwan_dollar taiwan_dollars ntd 台币
  MOP: pataca patacas 澳门币 澳门元
  CAD: cdn_dollars loonies 加元 加币 加刀
  AUD: aussie_dollar aussie_dollars 澳元 澳币 澳刀
  NZD: kiwi_dollar kiwi_dollars nz_dollar nz_dollars 纽币 纽元
  SGD: sing_dollars 新币 新元 坡币
  KRW: ₩ won korean_won 韩币
  INR: ₹ 印度卢比
  CHF: sfr 瑞郎
  RUB: ₽ ruble rubles rouble roubles 卢布
  THB: ฿ baht
  VND: ₫ dong
  IDR: rp rupiah 印尼盾
  MYR: rm ringgit 马币 林吉特
  PHP: ₱
  NGN: ₦ naira 奈拉
  ZAR: rand 兰特
  BRL: real reais 雷亚尔
  TRY: ₺ lira 里拉
  ILS: ₪ nis shekel shekels
  PLN: zł zloty zlotys
  CZK: kč koruna
  HUF: forint forints
  UAH: ₴ hryvnia
  AED: uae_dirham uae_dirhams
  KES: ksh
  BDT: taka
  KZT: tenge 坚戈
  PEN: sol soles

# Words that several currencies share. One means the company's own currency if that is under `usual` or
# `own`, and otherwise those under `usual`. If the company's is under `rivals`, the asker is asked.
shared:
  - words: $ dollar dollars buck bucks 刀
    usual: USD
    own: CAD AUD NZD SGD HKD TWD BND FJD JMD TTD BBD BSD BZD XCD NAD
    rivals: MXN ARS CLP COP
  - {words: ¥, usual: CNY JPY}
  - {words: 元 圆, usual: CNY, own: TWD HKD MOP, rivals: JPY SGD}
  - {words: 块 块钱, usual: CNY, own: TWD HKD MOP, rivals: USD CAD AUD NZD SGD MYR}
  - {words: £ pound pounds 磅, usual: GBP, own: EGP}
  - {words: rupee rupees rs rs. 卢比, usual: INR, own: PKR LKR NPR MUR}
  - {words: franc francs 法郎, usual: CHF, own: XOF XAF XPF RWF}
  - {words: peso pesos 比索, usual: MXN PHP COP ARS CLP, own: DOP UYU}
  - {words: kr krona kronor krone kroner crown crowns 克朗, usual: SEK NOK DKK, own: ISK CZK}
  - {words: dirham dirhams 迪拉姆, usual: AED, own: MAD}
  - {words: riyal riyals rial rials 里亚尔, usual: SAR QAR OMR}
  - {words: dinar dinars 第纳尔, usual: KWD BHD JOD, own: IQD DZD TND RSD LYD}
  - {words: shilling shillings 先令, usual: KES TZS UGX}
