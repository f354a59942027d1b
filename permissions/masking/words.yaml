# What the recognizers know of language. Lists are words separated by spaces, in lower case.
calendar: >-
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
  monday tuesday wednesday thursday friday saturday sunday q1 q2 q3 q4 fy
honorifics: mr mrs ms mx dr prof
name_suffixes: jr sr ii iii iv phd md dds dvm esq cpa
name_particles: van von der den de del della di da dos du la le ter ten bin binti al el af
name_cues: >-
  name named call called dear hi hello hey thanks regards sincerely colleague manager boss
  wife husband son daughter mother father brother sister friend

# Words that make an address with a name and a number.
streets: >-
  street st avenue ave av road rd drive dr lane ln boulevard blvd highway hwy parkway pkwy terrace crescent
  square sq plaza alley mews quay wharf esplanade parade causeway turnpike expressway freeway motorway bypass
  rue chemin allée quai impasse cours route rua rúa avenida avda travessa praça largo estrada rodovia alameda quadra
  calle c/ carrer camino paseo plaça carretera ctra viale piazza piazzale corso strada vicolo
  strasse straße str platz gasse weg allee ul ulica al aleja utca u út útja tér körút rkp rakpart krt kapu
  cesta trg náměstí nám třída tee põik gata gate vei veg vej väg vägen gatan jalan jl sokak caddesi λεωφόρος οδός
# The same, but everyday words too, so that they need a capital letter.
lesser_streets: >-
  way court ct place pl close circle cir row walk grove gardens garden green hill hills heights park trail loop
  ridge view point via crossing junction harbor harbour bridge creek manor meadow meadows estate estates
  village valley springs mount mill mills path pass pike rise vale villas cove bay landing lodge isle common
street_endings: >-
  strasse straße str gasse weg platz allee damm straat laan plein gracht kade dreef singel
  vej gade stræde vænget veien vegen gata gaten gatan vägen väg gränd stien bakken
  katu tie kuja polku väylä vegur braut stræti ova ská cká iela
address_particles: de del della di da do dos das du des la le les el van von der den am an nad pod na u z v e y
units: apt apartment suite ste flat unit floor fl room rm building bldg box
address_cues: >-
  address addresses lives live lived living reside resides located moved corner
  send sent ship shipped mail mailed deliver delivered return returned

phone_cues: phone telephone tel mobile cell fax desk call calls text sms whatsapp reach message messages 电话 手机 座机 传真
salary_cues: salary salaries wage wages earn earns earning paycheck compensation 工资 薪资 薪水 薪酬 月薪 年薪 底薪
project_cues: project center centre code 项目 中心 编号

# The commonest first.
surnames: >-
  王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏
  付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤康易乔赖文施洪辛柯庄温牛樊葛邢安齐伍庞颜倪聂章鲁岳翟殷詹申
  耿关兰焦俞左柳甘祝包宁尚符舒阮纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连
  芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝萧傅阎蔺诸慕嵇
  張劉陳楊黃趙吳孫馬羅鄭謝許韓鄧馮蔣葉蘇呂盧鍾譚陸賈顧龔錢嚴賴莊蕭
double_surnames: 欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 长孙 宇文 司徒 夏侯 令狐 端木 南宫 独孤 轩辕 西门
chinese_titles: 先生 女士 小姐 太太 老师 经理 总监 主任 会计 出纳 部长 处长 科长 主管 博士 教授 护士 师傅 同学 律师 医生 总 工 姐 哥
# The characters with which foreign names are spelt by sound.
sounds: >-
  阿埃艾爱安昂奥巴芭拜班邦保鲍贝本比彼毕宾波伯勃博卜布查茨达戴黛丹道德登迪狄蒂丁杜顿多厄恩尔耳法凡范菲斐费芬冯佛夫弗福芙盖甘冈戈哥格葛贡古圭
  哈海罕汉豪赫黑亨洪胡华怀惠霍基吉加伽嘉贾杰捷金卡喀凯坎康考柯科克肯孔库夸奎昆拉莱赖兰朗劳勒雷蕾里利莉丽黎廉列烈林琳龙隆卢鲁路露伦罗洛
  马玛迈麦曼芒梅门蒙孟米密敏明缪摩莫墨默姆穆慕拿纳娜奈南内尼妮涅宁纽努诺欧帕派潘庞培佩彭皮珀普浦齐奇契恰乔切琴钦琼丘让热茹芮瑞若撒萨塞赛桑瑟森
  沙莎珊尚绍舍申施什史士舒斯丝司松苏索塔泰坦汤唐陶特滕提汀廷图托陀瓦万旺威韦维薇魏温文翁沃乌伍西希锡席夏肖谢辛欣休修逊雅亚娅扬耶叶伊依易因英尤约泽曾扎詹兹佐朱祖
  得迦噶仑治历妲娃蓓碧黛芙茜丝缇婭爾亞維羅蘭馬納諾魯凱倫薩麗
cost_endings: 费款税票
place_endings: 州市县省区镇村郡乡河湖岛湾港街站语族队币式
# Everyday words of finance and chat that the tagger does not know, or the segmenter takes for names.
measures: hr hrs hour hours min mins minute minutes mile miles km day days night nights
not_names: >-
  老师 小时
  diem reimburse reimburses reimbursed reimbursable reimbursement reimbursements invoice invoices invoiced receipt receipts
  payable payables receivable receivables accrual accruals voucher vouchers mileage airfare layover rideshare gratuity
  incidentals stipend stipends itemized itemised approver approvers requester remittance ledger reconcile actuals vat iban
  prepaid payroll overdue allowances deductible taxable vendor vendors traveler traveller itinerary claimant admin bot bots
  pls plz thx ty tho btw fyi asap idk ok okay hey hi um uh ugh hmm oops lol gonna wanna im ive
  cant dont doesnt didnt isnt arent wasnt hasnt havent wont whats whos hows thats theres theyre youre
  谢谢 多谢 顾客 黄金周 高铁 高管 明细 明白 周报 周转 周一 周二 周三 周四 周五 周六 周日 任免 许可 许可证 陈述 金额 费用 付款 申请 申报
  安全 安置 文明 文秘 简介 齐全 连带 凌晨 向上 关联 关联方 高级 高温 高峰 高阶 路桥费 车费 房费 宿费 高尔夫 滞纳金 违约金 养老金 公积金 备用金
  张贴 张发票 段时间 宣传 小微 小额 寿险 罗列 利润 应付 应收 计提 冲销 红冲 权责 祝福 辛苦 麻烦 师傅 大巴 的士 巴士 卡里 咖啡 沙发 高德 滴滴
