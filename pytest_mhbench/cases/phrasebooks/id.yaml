# Model-written. No native speaker has reviewed it.
negations: [
  tidak*, tdk, tak, tk, takkan, tiada, tida, bukan*, bkn, belum*, belom*, blm, blum, blom, lom, jangan*, jgn, jngn,
  janganlah, tanpa, tnpa, ga, gaa*, gak*, gk, g, nggak*, ngga*, ngak, nga, ngk, enggak*, engga*, enggk, egk, kagak*,
  kaga, ndak, nda, ndk, gada, gaada, gabisa, gbs, gamau, gmau, gatau, gtau, gapapa, gpp, gapunya, gapernah, gausah,
  gaush, gakuat, gasanggup, gatahan, gaboleh, gajadi, gaakan, gabakal, gaberani, gapengen, gapeduli, gaguna, ogah,
  enggan, mustahil, jarang, batal, ora, ra, gak, mboten, durung, ojo, teu, henteu, moal, ulah, indak, "no", not,
  never, dont, cant, "*n't",
]
numbers: [
  nol, satu*, dua, duanya, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh, sebelas, belas*, puluh*,
  "*puluh", "*belas", seratus*, ratus*, seribu*, ribu*, rb, sejuta, juta*, jt, miliar*, milyar*, lusin*, selusin,
  setengah, separuh, separo, seperempat, sekali, pertama, kedua, ketiga, keempat, kelima, keenam, ketujuh, kedelapan,
  kesembilan, berdua, bertiga, sehari*, semalam*, seminggu*, sebulan*, setahun*, sejam, semenit*, sebutir, sebotol,
  goceng, ceban, gocap, cepek,
]
hesitations: [eee, emm, anu, apa namanya]
padding:
  - >-
    Ini bakal agak panjang. HP baru saja memperbarui sistemnya sendiri, dan sekarang semua ikonnya jadi bulat, padahal
    dulu kotak. Papan ketiknya juga berubah, singkatan yang biasa dipakai malah diganti jadi kata bahasa Inggris. Di
    pengaturan ada banyak sekali pilihan tema, dari motif bunga sampai garis-garis, tapi tombol koreksi otomatisnya
    ditaruh di menu yang paling dalam. Urutan emojinya pun ikut diacak.
  - >-
    Ngomong-ngomong, sempat ada video lewat tentang cara bikin kerupuk di pabrik. Adonannya keluar dari cetakan
    seperti mi, dibentuk melingkar, dikukus, lalu dijemur di atas anyaman bambu yang lebar. Waktu digoreng, ukurannya
    langsung mengembang berkali-kali lipat. Pembawa acaranya ikut mencoba mencetak, tapi hasilnya lebih mirip angka
    delapan. Kolom komentarnya malah ramai membahas kenapa kaleng kerupuk selalu punya kaca di bagian depan.
  - >-
    Tempo hari aku lihat perdebatan panjang di internet soal bubur ayam, enaknya diaduk atau dibiarkan saja. Ada yang
    sampai bikin diagram letak kacang, seledri, dan kerupuknya. Lalu ada yang membalas dengan hasil jajak pendapat,
    lengkap dengan grafik warna-warni. Lama-lama bahasannya melebar ke soto, nasinya dicampur atau dipisah. Sebagian
    besar balasannya cuma foto mangkuk, dan beberapa di antaranya jelas foto kolak.
  - >-
    Oh iya, bungkus mi instan ternyata ganti desain lagi. Warnanya jadi sedikit lebih terang, dan di pojoknya ada
    tulisan besar bahwa rasanya tetap sama. Gambar telurnya pindah dari kiri ke kanan. Di belakang ada kode yang bisa
    dipindai, dan kalau dibuka isinya foto bungkus yang itu juga, cuma lebih besar. Saran penyajiannya masih pakai
    udang, tomat, dan daun selada seperti dulu.
  - >-
    Aku pernah baca artikel tentang motif batik, dan ternyata namanya banyak sekali. Ada yang diambil dari bentuk
    awan, ada yang dari buah aren, ada juga yang dari sisik ikan. Untuk batik cap, alatnya dibuat dari tembaga dan
    tiap motif punya cap sendiri. Artikelnya dibagi jadi tujuh halaman, padahal tiap halaman isinya cuma satu paragraf
    dan satu foto kain yang agak buram.
  - >-
    Beda topik, katanya kupu-kupu mengecap rasa lewat kakinya, dan lebah menari untuk menunjukkan arah bunga. Di
    tulisan yang sama disebut juga bahwa belang tiap zebra berbeda-beda, mirip sidik jari. Setiap ganti fakta selalu
    muncul iklan penanak nasi yang sama, dengan tombol tutup yang kecil sekali. Di bagian tentang lebah, foto yang
    dipasang malah foto capung, dan keterangannya menyebut itu belalang.
chat:
  - user: "Biar nasi goreng nggak lembek gimana?"
    assistant: "Pakai nasi yang sudah dingin dan masak dengan wajan yang panas."
  - user: "Satu tim voli ada berapa pemain?"
    assistant: "Ada enam pemain per tim di lapangan."
  - user: "Yang baku itu praktik atau praktek?"
    assistant: "Bentuk bakunya adalah praktik."
  - user: "Cara screenshot di Android gimana?"
    assistant: "Di kebanyakan HP, tekan tombol daya dan volume bawah bersamaan."
  - user: "Tanaman cabai butuh banyak matahari?"
    assistant: "Ya, cabai tumbuh baik dengan sinar matahari sedikitnya enam jam sehari."
  - user: "Planet paling besar apa?"
    assistant: "Jupiter adalah planet terbesar di tata surya."
  - user: "Tempe dibuat dari apa?"
    assistant: "Tempe dibuat dari kedelai yang difermentasi dengan ragi tempe."
  - user: "Papan catur ada berapa kotak?"
    assistant: "Papan catur punya 64 kotak."
  - user: "Bahasa Inggrisnya lengkuas apa?"
    assistant: "Lengkuas dalam bahasa Inggris disebut galangal."
  - user: "PDF itu singkatan dari apa?"
    assistant: "PDF adalah singkatan dari Portable Document Format."
  - user: "Kaktus disiramnya kapan?"
    assistant: "Siram kaktus kalau tanahnya sudah benar-benar kering."
  - user: "Biru dicampur kuning jadi warna apa?"
    assistant: "Cat biru dicampur kuning menjadi hijau."
  - user: "Biar pisang goreng renyah pakai apa?"
    assistant: "Tambahkan sedikit tepung beras ke adonannya."
  - user: "Futsal dimainkan berapa orang per tim?"
    assistant: "Lima orang per tim, termasuk kiper."
  - user: "Apa artinya kutu buku?"
    assistant: "Kutu buku berarti orang yang sangat gemar membaca."
  - user: "Shortcut untuk copy di laptop apa?"
    assistant: "Tekan Ctrl+C di Windows atau Command+C di Mac."
  - user: "Bambu itu termasuk rumput ya?"
    assistant: "Ya, bambu termasuk suku rumput-rumputan."
  - user: "Burung paling besar apa?"
    assistant: "Burung unta adalah burung terbesar di dunia."
  - user: "Kenapa kuah rawon warnanya hitam?"
    assistant: "Warna hitamnya berasal dari bumbu keluak."
  - user: "Hattrick di sepak bola itu apa?"
    assistant: "Hattrick berarti satu pemain mencetak tiga gol dalam satu pertandingan."
  - user: "Penulisan yang benar di mana atau dimana?"
    assistant: "Yang benar adalah di mana, ditulis terpisah."
  - user: "Cara bikin tulisan tebal di WhatsApp gimana?"
    assistant: "Apit teksnya dengan satu tanda bintang di awal dan di akhir."
  - user: "Kenapa pot tanaman ada lubangnya?"
    assistant: "Supaya kelebihan air bisa keluar dan akarnya mendapat udara."
  - user: "Angklung terbuat dari apa?"
    assistant: "Angklung terbuat dari bambu."
  - user: "Biar santan nggak pecah gimana?"
    assistant: "Masak dengan api kecil sambil terus diaduk pelan."
  - user: "Satu tim basket ada berapa pemain di lapangan?"
    assistant: "Ada lima pemain per tim di lapangan."
  - user: "Pantun biasanya berapa baris?"
    assistant: "Pantun biasanya empat baris, dua sampiran dan dua isi."
  - user: "Lebih besar MB atau GB?"
    assistant: "GB lebih besar, karena satu GB kira-kira seribu MB."
  - user: "Kenapa daun warnanya hijau?"
    assistant: "Daun berwarna hijau karena mengandung klorofil."
  - user: "Satu kodi itu berapa buah?"
    assistant: "Satu kodi sama dengan dua puluh buah."
