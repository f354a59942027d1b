# How people write a federal tax classification. Case, punctuation and order of words are ignored.
# Plain "corporation" and plain "LLC" are left out on purpose: the form needs to know which kind.
classes:
  individual: [individual, sole proprietor, sole proprietorship, sole prop, individual sole proprietor, self employed]
  c_corporation: [c corporation, c corp, ccorp]
  s_corporation: [s corporation, s corp, scorp]
  partnership: [partnership, general partnership, limited partnership, lp, llp]
  trust: [trust, estate, trust estate]
  llc_c: [llc c, llc c corporation, llc c corp]
  llc_s: [llc s, llc s corporation, llc s corp]
  llc_p: [llc p, llc partnership]
  nonprofit: [nonprofit, non profit, not for profit, tax exempt, tax exempt organization, charity, 501 c 3, 501c3]
  government: [government, government entity, government agency]
  foreign: [foreign, foreign person, foreign entity, foreign corporation, foreign individual, non us, nonresident,
    nonresident alien, not us person, w 8, w8, w 8ben, w8ben, w 8ben e, 境外, 外国]
ignored: [a, an, as, taxed, or, we, are, i, am, the]

# What may stand before the colon in a line of an email.
labels:
  name: [name, legal name, name on your tax return, name on tax return, line 1]
  business_name: [business name, trade name, dba, line 2]
  tax_class: [federal tax classification, tax classification, classification, tax class, entity type, line 3a]
  street: [street address, street, address, line 5]
  locality: [city state and zip code, city state zip, city state and zip, city, line 6]
  tin: [taxpayer identification number, tax id, tin]
  ssn: [ssn, social security number, itin]
  ein: [ein, fein, employer identification number]
  exempt_code: [exempt payee code]
  fatca_code: [fatca code, fatca exemption code]
