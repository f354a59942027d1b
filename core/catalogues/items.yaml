lodging:
  en: lodging
  zh: 住宿费
meals:
  en: meals
  zh: 伙食补助
incidentals:
  en: incidentals
  zh: 公杂费
mileage:
  en: mileage
  zh: 里程补贴
breakfast:
  en: breakfast
  zh: 早餐
lunch:
  en: lunch
  zh: 午餐
dinner:
  en: dinner
  zh: 晚餐
