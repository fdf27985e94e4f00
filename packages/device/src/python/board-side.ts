// The Python that `BoardFiles` runs. A micro:bit has a few kB of memory, no binascii, no folders and no rename, so
// each piece is short and is sent only when needed. All of it lives in one dictionary, apart from the student's names.

/** Starts each line of an answer, which tells it from what a timer's callback prints. */
export const MARK = '\x1e';
/** Where a file is written before it takes the old one's place. */
export const UNFINISHED = '.benchroom.part';
/** Ends the name of a whole new file, until a board that cannot rename has copied it over the old one. */
export const WAITING = '.benchroom-new';

export const PIECES = {
  /** `k` gives a path's size, -1 for a folder and -2 for nothing. */
  base: `import os,gc,sys
D=hasattr(os,'mkdir')
R='/' if D else ''
f=t=None
def say(*a):print('\\x1e'+' '.join([str(x) for x in a]))
def k(p):
 try:
  if not hasattr(os,'stat'):return os.size(p)
  s=os.stat(R+p)
  return -1 if s[0]&16384 else s[6]
 except OSError:return -2
def end():
 if f:f.close()
 if t and k(t)>=0:os.remove(R+t)
gc.collect()
say(gc.mem_free(),int(D),int(hasattr(os,'rename')))`,

  about: `def about():
 say('.'.join([str(x) for x in sys.implementation.version[:3]]))
 say(os.uname().machine if hasattr(os,'uname') else sys.platform)`,

  list: `def ls(p):
 if p and k(p)!=-1:raise OSError(2)
 for n in os.listdir(R+p) if D else os.listdir():say(k(p+'/'+n if p else n),bytes(n,'utf8'))`,

  read: `def get(p,c):
 global f
 try:from binascii import b2a_base64 as e
 except ImportError:e=None
 f=open(R+p,'rb');s=0
 while 1:
  b=f.read(c)
  if not b:break
  r=repr(b);s=(s*31+sum(b))%65521
  say(str(e(b),'utf8').strip() if e and len(r)>len(b)*4//3+4 else r)
 f.close();f=None;say(s)`,

  write: `def new(p,q):
 global f,t
 t=q or p;f=open(R+t,'wb')
def put(b,n,s):
 if len(b)!=n or sum(b)!=s:raise OSError(84)
 if f.write(b) not in(n,None):raise OSError(28)
def keep(p,n):
 global f,t
 g=f;f=None;g.close()
 if k(t)!=n:raise OSError(28)
 if t!=p:os.rename(R+t,R+p)
 t=None`,

  /**
   * Puts the whole file `q` in the place of `p`, with no rename. A filler first proves that the copy will fit. From
   * then on Ctrl-C only starts the copy again, and `q` outlasts a loss of power.
   */
  swap: `def swap(q,p,u):
 global f,t
 try:
  new(u,'')
  for i in range(k(p),k(q)+128,64):f.write(bytes(64))
  f.close()
 except:os.remove(q);raise
 f=t=None;os.remove(u)
 while k(q)>=0:
  try:
   if k(p)>=0:os.remove(p)
   with open(q,'rb') as a,open(p,'wb') as b:
    for i in range(0,k(q),64):b.write(a.read(64))
   if k(p)!=k(q):raise OSError(28)
   os.remove(q)
  except KeyboardInterrupt:pass`,
};
