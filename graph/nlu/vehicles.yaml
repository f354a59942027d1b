# What people travel in, for mileage. Only one's own car is paid at the `mileage` rate: anything else needs
# a rate of its own, whose item is named with one of its phrases.
own car: own car|personal car|private car|my car|own vehicle|personal vehicle|私车|自己的车|自驾
bicycle: bicycle|bike|pushbike|ebike|cycled|cycling|biked|pedal cycle|自行车|单车|电瓶车
motorcycle: motorcycle|motorbike|motor bike|motor cycle|moped|scooter|摩托
company car: company car|company vehicle|company truck|company van|pool car|fleet vehicle|公车|公务车|公司的车
rented car: rental car|rented car|hire car|hired car|租车|租的车
