# Regular expressions. Case is ignored.

# What a row's figure is. The first kind that fits is taken.
labels:
  other: >-
    total (?:qty|quantity|items?|units?|savings?|points?|no\.?)(?!.*(?:total|amount))|savings?|you saved|points|suggested|
    tip guide|exchange rate|件数|总数|积分|余额
  change: ch[ae]nge|chng|kembali|kembalian|baki|rückgeld|rendu|cambio|找零|找回|找赎|お釣り?|釣銭
  net: >-
    sub[-/]? (?:total|tot|tt?[l1])|(?:total|amount|amt|sales).{0,12}(?:excl\w*|ex\.|before|w/o|without|net of)|taxable|net amount|total ht|
    zwischensumme|netto|nettobetrag|subtotaal|totaal excl|sous-total|excl\w*\.? (?:gst|vat|tax|btw)|小计|小計|不含税
  final: >-
    grand total|(?:final|nett?|rounded|round|invoice|order|bill) (?:total|amount|amt)|total.{0,14}(?:rounded|after|payable|due|charged)|
    (?:amount|a[mn]t|balance|payment) (?:due|payable|charged)|^due|to pay|à payer|te betalen|zu zahlen|total ttc|gesamtbetrag|
    rechnungsbetrag|factuurbedrag|实付|实付款|实付金额|应付|应收|价税合计
  rounding: round\w*|rnd|adj\w*|抹零
  with_tax: (?:total|totaal|amount|amt|sales).{0,14}(?:inc|incl|inclusive|including|with)(?![a-z])
  discount: disc\w*|void\w*|comps?|coupon|voucher|promo\w*|rebate|rabatt|remise|korting|优惠|折扣|立减|値引
  tip: tips?|gratuity|service (?:charge|chg|chrg|fee)|svc|serv\.? ch\w*|surcharge|shipping|delivery|服务费|小费|配送费
  tax: tax|taxes|txtl|[csi]?gst|vat|sst|hst|pst|qst|mwst|ust|tva|btw|iva|ppn|税额|税金|消費税
  paid: >-
    cash|tender\w*|accepted|paid|pay|payment|received|visa|master card|master|amex|debit|credit|card|tunai|bar|现金|实收|微信|支付宝|
    银行卡|刷卡|お預り?
  total: (?:(?<=\d)[ap]m?)?t[o0]t[ae]?[l1i]|tota|[l1i]otal|totals|totaal|totale|ttl|amount|fare|gesamt|summe|jumlah|合计|合計|总计|總計|总额|总金额|金额|票价|车费

printed:
  columns: qty|quantity|price|description|desc|item|数量|单价
  summary: (?:gst|tax|vat|sst) (?:summary|analysis|breakdown)
  deposit: deposit|prepaid|pre-? payment|advance|paid|payments?|anzahlung|acompte|押金|定金|订金|预付|已付
  balance: balance|saldo|solde|余额
  tip_line: ^\W*(?:add )?(?:tip|gratuity)[\W_]*$
  refund: ^\W*(?:refund|refund receipt|credit note|credit memo|return receipt|退款单|退货单)\W*$
  refunded: >-
    total refund\w*|refund\w* (?:total|amount|due|to)|amount refunded|退款金额|退款合计
  void: >-
    ^\W*(?:void|voided|cancell?ed)(?: transaction| sale| receipt| invoice| order)?\W*$|(?:^|\s)已?作废(?:\s|$)
  unpaid: >-
    ^\W*(?:quote|quotation|estimate|pro[-]? forma(?: invoice)?|(?:booking|reservation) confirmation)(?=\W*$|\W*(?:#|no|number))|
    not a receipt|declined\W*$|(?:payment|transaction) failed|报价单|预订确认|预结单|支付失败
  issued: >-
    (?:invoice|receipt|bill|issue|transaction|purchase|payment) date|date (?:of issue|issued|paid)|paid on|
    rechnungsdatum|facture.{0,22} du|factuurdatum|开票日期|填开日期|交易时间|支付时间
  dated: date|dated|datum|fecha|日期|时间
  not_the_day: >-
    due|ends?|exp|expir\w*|valid\w*|until|till|before|return by|period|since|birth|licensed?|effective|vervaldatum|zahlungsziel|fällig|échéance|有效期|到期
  arrival: arrival|arrive|arrived|check-? in|入住|抵店
  departure: departure|depart|departed|check-? out|离店|退房
  nights: (?P<after>\d{1,2}) (?:nights?|晚|间夜)|nights?:? (?P<before>\d{1,2})(?![\d.,/])
  lodging: >-
    room (?:charge|rate|tax|type|only)s?|accommodation|lodging|folio|occupancy tax|nightly|per night|住宿|房费|客房
  room: rooms?|nights?|nightly|accommodation|lodging|住宿|房费
  no_room: in[-]? room|room service|(?:meeting|conference|dining) room|parking|resort|fees?|送餐|会议
  street: >-
    [\w.']+\s(?:street|st|avenue|ave|road|rd|boulevard|blvd|drive|dr|lane|ln|way|parkway|pkwy|highway|hwy|square|sq)(?=\.? (?:[,;]|$|[nsew]{1,2}\b|suite|#))|
    [^\W\d市区县]{2}[东西南北中]?(?:路|街|大道)
  company: >-
    ltd|limited|llc|llp|inc|corp|plc|pty|gmbh|b\.?v\.?|s\.?a\.?r\.?l|sdn\.? bhd|s/b|enterprise|trading|公司|酒店|餐厅|饭店
  heading: >-
    .:$|guest|account|receipt|invoice|welcome|thank|thanks|copy|bill to|page|date|tel|rechnung|facture|factuur|欢迎|小票|收据|结账单
  to_a_person: guest|customer|name|server|cashier|thank|thanks|dear|hi|hello
  canada: hst|pst|qst|tps|tvq
  not_the_us: gst|abn|hst|pst|qst|tps|tvq

# What the sender says.
said:
  about_it: >-
    this|these|it|them|attached|receipts?|fapiao|photos?|pictures?|claim|claimable|reimburs\w*|expense|file|submit|
    这|发票|票据|小票|收据|报销|能报|可以报|提交
  comment: >-
    ^\W*(?:(?:no|oh|but|and|actually|sorry|well)\W*)*(?:it|this|that|these|they|part of|some of|half)|tip|tipped|wrong|misread|half|
    (?:charge|book|bill|code) (?:it|this|them|these) to|
    ^(?:这|那|其中|它)|小费|不对|错了|一半
  part: >-
    except|excluding|without|minus|less|but not|apart from|other than|half|part of|only|just the|leave (?:out|off)|
    除了|除去|去掉|扣除|扣掉|减去|不含|不算|一半|部分|只报
  can_claim: >-
    (?:can|may|could) (?:i|we) (?:still )?(?:claim|expense|get reimbursed)|claimable|reimbursable|
    能不能报销?|能否报销?|(?<!不)(?:能|可以)报销?|可不可以报销?|可否报销?
  pleasantry: >-
    hi|hello|hey|here|here's|attached|thank you|check|look|how much|over|within|limit|bill|invoice|folio|photo|business trip|
    你好|您好|请问|谢谢|看看|多少|超标|出差|住宿费?|酒店
  question: \?|^(?:can|could|may|should|is|are|do|does|how|what|when|why|who|which|will)|吗|么|能不能|能否|可不可以|多少|是否
  file: file|submit|claim|expense|put (?:it|this|them|these) (?:in|through)|send (?:it|this|them) (?:in|off)|提交|报销|报了|报上|报掉|只报|全报|都报
  refusal: don['’]?t|do not|not yet|never|wait|hold|later|tomorrow|别|不要|不用|先不|暂不|等
  hold_back: >-
    (?:don['’]?t|do not) (?:file|submit|claim|expense|send|put)|^\W*(?:no\W*)?(?:not yet|not now|wait|hold on|hold off)\W*$|
    (?:别|不要|不用|先不|暂不|暂时不)(?:急着)?(?:提交|报)|^(?:等等|等一下|稍等)\W*$
  polite: >-
    (?:can|could|would|will) you(?: please)?|能不能帮我|能否帮我|可以帮我|能帮我
  order: (?:^|[,.] |please |you |and |to |then |just )(?:file|submit|claim|expense|put)|提交|(?:帮我|请|给我|要|麻烦).{0,12}报销|^报销
  order_these: (?:file|submit|claim|expense|put) (?:it|this|that|these|them|both|the receipts?)|提交|这.{0,4}报销|报销这
  new_claim: (?:a|another|new) claim|yesterday|today|昨天|今天
  a_receipt: receipts?|fapiao|发票|票据|小票|收据
  whole: it all|all of it|in full|the (?:full|whole) (?:amount|total|thing)|anyway|全额|全报
  more: also|too|another|add|as well|one more|plus|and (?:this|these)|还有|再加|加上|也|一起|另一张
  drop: >-
    leave (?:out|off)|take (?:out|off)|remove|drop|skip|ignore|without|delete|except|exclude|excluding|
    去掉|删掉|删除|不报|除了|不算|不要(?=了|\W*$)|不用报
  off_the_bill: >-
    (?:leave|take)(?=.*\b(?:out|off)\b)|out|off|minus|less|deduct|subtract|but not|apart from|other than|
    (?:don['’]?t|do not) (?:claim|include|count)|除去|扣除|扣掉|减去|不含
  ones_own: (?:is|was|are|were) (?:personal|private|mine|on me)|是?(?:个人|私人)(?:消费|的)|自费|自理
  put_back: (?:put|add)(?=.*\bback\b)|back|include|keep|加回|算上|恢复
  only_the_room: >-
    ^(?:please )?(?:(?:file|claim|submit) )?(?:only|just) (?:claim |file )?(?:for )?the room(?: charges?)?(?: please)?\W*$|^只报销?(?:房费|住宿费)\W*$
  a_line: lines?|items?|charges?|costs?|everything|bill|费用|明细|那?一?项
  between_lines: and|or|[,;、。]|和|跟|以及|还有
  recheck: >-
    ^(?:why (?:only|not (?:all|more|the (?:full|whole)))|how much (?:of (?:it|this|that) )?can i claim\W*$|(?:is|was|what is|what's) the (?:total|date)(?![a-z\s]{5}))|
    ^(?:为什么|为啥|怎么)(?:只|才|不能全)|^(?:一共|那)?(?:能|可以)报销?多少\W*$
  project: (?:charge|book|bill|code)(?= (?:it|this|them|these) to)|project|记到|记在|计入|项目
  only: only|just|只
  total: total|amount|sum|came to|合计|总额|总计|金额|总共|一共
  tax: tax|vat|gst|税额|税
  day: date|dated|day|日期|时间
  merchant: (?:merchant|vendor|seller|shop|store|商家|商户|销售方|卖方)(?:'s name| name)? (?:is|was|should be|:|是|为|改成)
  purpose: >-
    (?:it|this|that|they|these)(?: was| is|'s| were| are) for|(?:reason|purpose) (?:is|was|:)|(?:事由|用途)(?:是|为|:)?|用于
  people: (?P<count>\d{1,3}) (?:people|persons|guests|heads|attendees|of us|个?人|位)
  wrong: (?:not|instead of|rather than|不是)[\s\W]*$
  which: >-
    (?:receipts?|photos?|invoice|number|no\.|#|票据|发票) #?(?P<numbers>\d{1,2}(?:(?:, | and |、|和)\d{1,2})*)(?![.,/-]?\d| [元块晚])|
    (?:leave out|remove|drop|skip|去掉) (?P<dropped>\d{1,2}(?:(?:, | and |、|和)\d{1,2})*)(?![.,]?\d)|
    第(?P<han>[一二三四五六七八九十]{1,2}|\d{1,2})[张个份]|
    (?:the |^)(?P<ordinal>first|second|third|fourth|fifth|last)(?: one| receipt| file| photo| invoice|(?=\W*$|[:,]| is| was| total| date| and the))
  filler: >-
    a|an|the|it's|that's|it|its|this|that|these|them|both|all|one|is|was|were|are|be|been|should|actually|really|no|nope|yes|ok|okay|
    not|but|and|so|then|now|oh|sorry|oops|please|pls|thanks|i|we|my|me|for|of|on|in|at|to|as|with|from|correct|right|wrong|read|says|make|change|
    set|go ahead|stayed|stay|paid|currency|receipts?(?:'s)?|hotel|instead|rather|than|
    不对|不是|错了|应该|其实|改成|改为|帮我|麻烦|一下|币种|发票|票据|一起|[是的了吧啊呀吗请为这那张个些几它在住就都把我好和给]
