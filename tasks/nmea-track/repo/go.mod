module example.com/nmea-track

go 1.26
