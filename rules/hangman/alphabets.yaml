# A list that names no language gets the first one here that has all of its letters.
kind: hangman-alphabets
version: 1
languages:
  en:
    letters: abcdefghijklmnopqrstuvwxyz
    vowels: aeiou
    spelled: {œ: oe, æ: ae}
    typical: [th, wh, sh, ee, oo, ow, gh, ay, ey, ly, ry, ty, ear, ead, eat]
  de: {letters: abcdefghijklmnopqrstuvwxyzäöüß, vowels: aeiouäöü}
  fr:
    letters: abcdefghijklmnopqrstuvwxyz
    vowels: aeiouy
    accented: àâçéèêëîïôùûüÿ
    spelled: {œ: oe, æ: ae}
  es: {letters: abcdefghijklmnñopqrstuvwxyz, vowels: aeiou, accented: áéíóúü}
  it: {letters: abcdefghijklmnopqrstuvwxyz, vowels: aeiou, accented: àèéìòù}
  pt: {letters: abcdefghijklmnopqrstuvwxyz, vowels: aeiou, accented: áàâãçéêíóôõú}
  ca: {letters: abcçdefghijklmnopqrstuvwxyz, vowels: aeiou, accented: àèéíïòóúü}
  gl: {letters: abcdefghijklmnñopqrstuvwxyz, vowels: aeiou, accented: áéíóúü}
  ga: {letters: abcdefghijklmnopqrstuvwxyz, vowels: aeiou, accented: áéíóú}
  nl: {letters: abcdefghijklmnopqrstuvwxyz, vowels: aeiou, accented: éèëïöü}
  nds: {letters: abcdefghijklmnopqrstuvwxyzäöüß, vowels: aeiouäöü}
  sv: {letters: abcdefghijklmnopqrstuvwxyzåäö, vowels: aeiouyåäö, accented: é}
  fi: {letters: abcdefghijklmnopqrstuvwxyzåäö, vowels: aeiouyåäö}
  da: &danish {letters: abcdefghijklmnopqrstuvwxyzæøå, vowels: aeiouyæøå, accented: é}
  nb: *danish
  nn: *danish
  "no": *danish
  et: {letters: abcdefghijklmnopqrsšzžtuvwõäöüxy, vowels: aeiouõäöü}
  pl: {letters: aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż, vowels: aąeęioóuy}
  sl: {letters: abcčdefghijklmnoprsštuvzž, vowels: aeiou}
  hr: &croatian {letters: abcčćdđefghijklmnoprsštuvzž, vowels: aeiou}
  sr_latn: *croatian
  cs: {letters: abcčdefghijklmnopqrřsštuvwxyzž, vowels: aeiouy, accented: áďéěíňóťúůý}
  sk: {letters: aäbcčdefghijklmnoôpqrsštuvwxyzž, vowels: aäeioôuy, accented: áďéíĺľňóŕťúý}
  hu:
    letters: aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz
    vowels: aáeéiíoóöőuúüű
  ro:
    letters: aăâbcdefghiîjklmnopqrsștțuvwxyz
    vowels: aăâeiîou
    spelled: {ş: ș, ţ: ț}
  tr:
    letters: abcçdefgğhıijklmnoöprsştuüvyz
    vowels: aeıioöuü
    accented: âîû
    capitals: {i: İ, ı: I}
  el:
    letters: αβγδεζηθικλμνξοπρστυφχψω
    vowels: αεηιουω
    accented: άέήίόύώϊϋΐΰ
    spelled: {ς: σ}
  ru: {letters: абвгдеёжзийклмнопрстуфхцчшщъыьэюя, vowels: аеёиоуыэюя}
  uk: {letters: абвгґдеєжзиіїйклмнопрстуфхцчшщьюя, vowels: аеєиіїоуюя}
  bg: {letters: абвгдежзийклмнопрстуфхцчшщъьюя, vowels: аеиоуъюя}
  sr: {letters: абвгдђежзијклљмнњопрстћуфхцчџш, vowels: аеиоу}
  tg: {letters: абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя, vowels: аеёиӣоуӯэюя}
  hy: {letters: աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ, vowels: աեէըիոօ, spelled: {և: եւ}}
  ka: {letters: აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ, vowels: აეიოუ}
  he:
    letters: אבגדהוזחטיכלמנסעפצקרשת
    vowels: אהוי
    alike:
      - כך
      - מם
      - נן
      - פף
      - צץ
  ar:
    letters: ابتثجحخدذرزسشصضطظعغفقكلمنهويء
    vowels: اوي
    alike:
      - هة
      - يى
  fa:
    letters: ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی
    vowels: اوی
    alike:
      - کك
      - یيى
  hi:
    letters: अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह
    vowels: अआइईउऊऋएऐओऔ
  th:
    letters: กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาเแโใไ
    vowels: ะาเแโใไ
  ko:
    letters: ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ
    vowels: ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ
    spelled: {
      ㅘ: ㅗㅏ, ㅙ: ㅗㅐ, ㅚ: ㅗㅣ, ㅝ: ㅜㅓ, ㅞ: ㅜㅔ, ㅟ: ㅜㅣ, ㅢ: ㅡㅣ, ㄳ: ㄱㅅ, ㄵ: ㄴㅈ,
      ㄶ: ㄴㅎ, ㄺ: ㄹㄱ, ㄻ: ㄹㅁ, ㄼ: ㄹㅂ, ㄽ: ㄹㅅ, ㄾ: ㄹㅌ, ㄿ: ㄹㅍ, ㅀ: ㄹㅎ, ㅄ: ㅂㅅ,
    }
  ja:
    letters: あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー
    vowels: あいうえお
    alike: [
      あぁアァ, いぃイィ, うぅウゥ, えぇエェ, おぉオォ, かカ, きキ, くク, けケ, こコ, さサ, しシ,
      すス, せセ, そソ, たタ, ちチ, つっツッ, てテ, とト, なナ, にニ, ぬヌ, ねネ,
      のノ, はハ, ひヒ, ふフ, へヘ, ほホ, まマ, みミ, むム, めメ, もモ, やゃヤャ,
      ゆゅユュ, よょヨョ, らラ, りリ, るル, れレ, ろロ, わゎワヮ, をヲ, んン,
    ]
  am:
    letters: ሀለሐመሠረሰሸቀበቨተቸኀነኘአከኸወዐዘዠየደጀገጠጨጰጸፀፈፐ
    vowels: አዐ
    alike: [
      ሀሁሂሃሄህሆሇ, ለሉሊላሌልሎሏ, ሐሑሒሓሔሕሖሗ, መሙሚማሜምሞሟ, ሠሡሢሣሤሥሦሧ, ረሩሪራሬርሮሯ,
      ሰሱሲሳሴስሶሷ, ሸሹሺሻሼሽሾሿ, ቀቁቂቃቄቅቆቇ, በቡቢባቤብቦቧ, ቨቩቪቫቬቭቮቯ, ተቱቲታቴትቶቷ,
      ቸቹቺቻቼችቾቿ, ኀኁኂኃኄኅኆኇ, ነኑኒናኔንኖኗ, ኘኙኚኛኜኝኞኟ, አኡኢኣኤእኦኧ, ከኩኪካኬክኮኯ,
      ኸኹኺኻኼኽኾ, ወዉዊዋዌውዎዏ, ዐዑዒዓዔዕዖ, ዘዙዚዛዜዝዞዟ, ዠዡዢዣዤዥዦዧ, የዩዪያዬይዮዯ,
      ደዱዲዳዴድዶዷ, ጀጁጂጃጄጅጆጇ, ገጉጊጋጌግጎጏ, ጠጡጢጣጤጥጦጧ, ጨጩጪጫጬጭጮጯ, ጰጱጲጳጴጵጶጷ,
      ጸጹጺጻጼጽጾጿ, ፀፁፂፃፄፅፆፇ, ፈፉፊፋፌፍፎፏ, ፐፑፒፓፔፕፖፗ,
    ]
