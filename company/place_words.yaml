# Word lists for the gazetteer. Words stand between spaces; `_` joins the words of a name.
# After a change, run `make places`.

# First-level regions by country, each under its GeoNames code. US states' English names and China's
# Chinese ones come from other sources. A name in capitals counts only after a city.
regions:
  US: {CA: 加州 加利福尼亚 CALIF, TX: 德州 得州 德克萨斯 得克萨斯, FL: 佛罗里达 FLA, HI: 夏威夷, AK: 阿拉斯加,
    NJ: 新泽西, MA: 马萨诸塞 麻省 MASS, IL: 伊利诺伊, PA: 宾夕法尼亚 宾州, MI: 密歇根, OH: 俄亥俄, NV: 内华达,
    CO: 科罗拉多, AZ: 亚利桑那, OR: 俄勒冈, VA: 弗吉尼亚, WA: Washington_State, NY: New_York_State}
  CA: {"01": Alberta AB 阿尔伯塔, "02": British_Columbia BC 不列颠哥伦比亚, "03": Manitoba MB, "04": New_Brunswick NB,
    "05": Newfoundland NL, "07": Nova_Scotia NS, "08": Ontario ON ONT 安大略, "09": Prince_Edward_Island PEI,
    "10": Quebec QC 魁北克, "11": Saskatchewan SK, "12": Yukon YT, "13": Northwest_Territories NWT, "14": Nunavut}
  AU: {"01": Australian_Capital_Territory ACT, "02": New_South_Wales NSW 新南威尔士, "03": Northern_Territory NT,
    "04": Queensland QLD 昆士兰, "05": South_Australia SA, "06": Tasmania TAS, "07": Victoria VIC,
    "08": Western_Australia WA 西澳}
  GB: {ENG: England 英格兰, SCT: Scotland 苏格兰, WLS: Wales 威尔士, NIR: Northern_Ireland 北爱尔兰}
  CN: {"01": Anhui, "02": Zhejiang, "03": Jiangxi, "04": Jiangsu, "05": Jilin, "06": Qinghai, "07": Fujian,
    "08": Heilongjiang, "09": Henan, "10": Hebei, "11": Hunan, "12": Hubei, "13": Xinjiang, "14": Tibet,
    "15": Gansu, "16": Guangxi, "18": Guizhou, "19": Liaoning, "20": Inner_Mongolia, "21": Ningxia, "24": Shanxi,
    "25": Shandong, "26": Shaanxi, "29": Yunnan, "30": Guangdong, "31": Hainan, "32": Sichuan}
  DE: {"01": Baden-Württemberg, "02": Bavaria Bayern 巴伐利亚, "05": Hesse Hessen, "06": Lower_Saxony,
    "07": North_Rhine-Westphalia NRW, "08": Rhineland-Palatinate, "09": Saarland, "10": Schleswig-Holstein,
    "11": Brandenburg, "12": Mecklenburg, "13": Saxony, "14": Saxony-Anhalt, "15": Thuringia}
  IN: {"02": Andhra_Pradesh, "03": Assam, "09": Gujarat, "10": Haryana, "13": Kerala, "16": Maharashtra,
    "19": Karnataka, "21": Odisha, "24": Rajasthan, "25": Tamil_Nadu, "28": West_Bengal, "33": Goa, "34": Bihar,
    "35": Madhya_Pradesh, "36": Uttar_Pradesh, "40": Telangana}

# Beside babel's names.
countries:
  US: USA America United_States_of_America the_States the_US U.S.A
  GB: UK Britain Great_Britain
  AE: UAE Emirates 阿联酋
  KR: Korea
  NL: Holland
  CZ: Czech_Republic
  TR: Turkey
  CI: Ivory_Coast
  CD: DRC DR_Congo Congo 刚果金
  CG: Congo 刚果布
  MM: Myanmar Burma
  SA: Saudi KSA 沙特
  HK: Hong_Kong 香港
  MO: Macau Macao 澳门
  AU: 澳洲
  ID: 印尼 Bali 巴厘岛
  BD: 孟加拉

# Everyday names of cities, under the name that GeoNames gives.
cities:
  New York City: New_York NYC
  Washington: Washington_DC
  Bengaluru: Bangalore
  Mumbai: Bombay
  Kolkata: Calcutta
  Chennai: Madras
  Ho Chi Minh City: Saigon Ho_Chi_Minh HCMC
  Kyiv: Kiev
  Köln: Cologne
  Munich: München
  Frankfurt am Main: Frankfurt
  Sevilla: Seville
  Las Vegas: Vegas
  Philadelphia: Philly
  Québec: Quebec_City
  Newcastle upon Tyne: Newcastle
  Gurugram: Gurgaon

before_a_place: in at near visit visiting around outside 去 到 在 赴 飞 往 回 驻 去了 到了 去过
# "To" and "from" mark a place only after one of these, if its name is also a word.
travel: trip travel travelling traveling go going went fly flying flew flight drive driving drove heading off
towards: to from for
after_a_place: 出差 住宿 开会 住 待 市 县 的住宿

# Real destinations that are also words or given names: places only where the sentence marks one.
also_words: >-
  mobile reading nice split bath cork derby hull bury buffalo boulder orange eugene jordan chad turkey guinea jersey
  sterling marina mesa aurora irving gilbert chandler warren tyler allen carmel gary norman kent lincoln madison
  nancy regina sofia salem nelson jasper davis lawrence hamilton victoria georgia virginia montana dakota henderson
  providence columbia midland corona surrey natal batman male tours lens worms sparks bend billings flint sandy
  大同 日照 长治 来宾 中山 东方 开原 金华 朝阳 普洱 四平 白银 中卫 海东 保山 安康 长安 阿里 三明 河源 大理
# Words far more often than places: places only before their region, or marked and with a capital.
mostly_words: >-
  acre airport alliance along annex anthem apex ask badger bank banning bar barking bay bear begun bell bender best boo
  boom borne bow bra brick bush butterfly buy can canning cat centennial central clay cocoa coin colon come commonwealth
  confederation converse cove crystal deal defiance delta dig dire dome drama eagle enterprise evergreen fate federal
  fleet forest fountain gap gay god goes golden green hem hire hit holiday honda hook horn hub humble hurricane imperial
  independence jam keystone lakeside lend liberal liberty man manage mango manly marks mentor midway mile mine mission
  most much normal ode officer opportunity oral overland pace panorama para paradise paramount parole pearl peer pen
  pest plantation plum police pop punch republic reservoir retreat rich riverside highland hillside roses rye saga sake
  sale salt same savage save say seaside sedan semi shaping spring springs stains sue summit sunrise sunset superior
  surprise tame tank temple terrace than time tire turbo tyre union university upland uptown van vista ware wedding
  young of as pa ho bo po wa date sig pay lop bid tak vac fes asap goal chino martin mary anna kim kyle marco mason
  parker walker graham franklin reunion the_valley city_center downtown business_bay financial_district san_marco
  开发 安全 合作 公安 资源 和平 太平 平安 永久 通道 会同 同心 大方 大名 互助 光泽 明光 平原 高密 友好 友谊 清水 双峰
  新建 新兴 长期 成功 民权 民和 永定 可以 比如 安定 大通 中方 同意 平定 高安 长子 信用 通用 建设 中心 城区
  三条 五条 三次 四日 多久 中间 自由 南部 北方 大数 联合 延长 富裕 万年 无为 加查 劫持 关口 山顶 山下 日光 日出 光明
  国立 港区 小城 环球 天堂 五角 岸线 老街 查考 可可 珍珠 淡水 树林 平和 交口 三台 五台 三门 出水 北上 小金 寄居 country_club
# Never a place in a question about money.
never: march may august mon sat sun tue wed thu fri jan mar world europe 世界 欧洲 欧元区 未知地区
# Postal abbreviations that are also words count only in capitals.
wordlike_abbreviations: in or me ok hi on oh de la id co act us
